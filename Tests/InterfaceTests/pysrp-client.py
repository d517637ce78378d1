"""Logs in to a server with stock pysrp, from the formulas in docs/formats.md alone.

Usage: pysrp-client.py URL HANDSHAKES
"""

import ctypes
import ctypes.util
import hashlib
import hmac
import http.client
import json
import sys
import urllib.parse

import srp

# The pure-Python fallback differs for 1 password in 256.
assert srp.User.__module__ == "srp._ctsrp", srp.User.__module__
srp.rfc5054_enable()
sodium = ctypes.CDLL(ctypes.util.find_library("sodium"))
assert sodium.sodium_init() >= 0
connection = http.client.HTTPConnection(urllib.parse.urlparse(sys.argv[1]).netloc)
KDF = {"salt": "00" * 16, "opslimit": 2, "memlimit": 64 << 20}


def call(path, body=None, token=None):
    headers = {"Authorization": "Bearer " + token} if token else {}
    connection.request("POST" if body else "GET", path, body and json.dumps(body).encode(), headers)
    response = connection.getresponse()
    return response.status, json.loads(response.read())


def stretch(password, kdf):
    root, size = ctypes.create_string_buffer(32), ctypes.c_ulonglong
    limits = size(kdf["opslimit"]), ctypes.c_size_t(kdf["memlimit"])
    assert sodium.crypto_pwhash(root, size(32), password, size(len(password)), bytes.fromhex(kdf["salt"]), *limits, 2) == 0
    return hmac.new(hmac.digest(bytes(32), root.raw, "sha256"), b"srp\x01", hashlib.sha256).hexdigest()


def log_in(identity, secret):
    user = srp.User(identity, secret, hash_alg=srp.SHA256, ng_type=srp.NG_2048)
    client_value = user.start_authentication()[1]
    _, start = call("/v1/srp/start", {"identity": identity, "A": client_value.hex()})
    proof = user.process_challenge(bytes.fromhex(start["salt"]), bytes.fromhex(start["B"]))
    status, finish = call("/v1/srp/finish", {"handshake": start["handshake"], "M1": proof.hex()})
    if status == 200:
        user.verify_session(bytes.fromhex(finish["M2"]))
        assert user.authenticated()
    return status, finish, len(client_value) < 256 or len(start["B"]) < 512


kdf = call("/v1/srp/start", {"identity": "owner@example.com", "A": "02"})[1]["kdf"]
status, finish, _ = log_in("owner@example.com", stretch(b"correct horse", kdf))
vault_status, vault = call("/v1/vault", token=finish["token"])
print("login", status, "vault", vault_status, vault["identity"])
print("wrong password", log_in("owner@example.com", stretch(b"wrong", kdf))[0])

# A new account for every fourth, so that x and v vary as well as A, B and S.
done = short = 0
while done < int(sys.argv[2]) or not short:
    if done % 4 == 0:
        identity = f"user{done}@example.com"
        salt, verifier = srp.create_salted_verification_key(identity, identity, hash_alg=srp.SHA256, ng_type=srp.NG_2048)
        account = {"identity": identity, "salt": salt.hex(), "verifier": verifier.hex(), "kdf": KDF}
        status, answer = call("/v1/accounts", {**account, "wrappedKey": "00", "notes": ""})
        assert status == 201, answer
    status, _, was_short = log_in(identity, identity)
    assert status == 200, identity
    done, short = done + 1, short + was_short
print("all agree, with leading zeros among them")
