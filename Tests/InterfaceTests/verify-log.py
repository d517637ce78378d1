"""Verifies an audit log from the formula in docs/formats.md alone, with openssl. It shares no code with unlocksim.

Usage: verify-log.py LOG PEM
"""

import base64
import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path


def jcs(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def require(holds, what):
    if not holds:
        sys.exit("does not verify: " + what)


def check_signature(message, signature, key_id, pem):
    der = subprocess.run(["openssl", "pkey", "-pubin", "-in", pem, "-outform", "DER"], capture_output=True, check=True).stdout
    require(key_id == "audit-hsm-" + hashlib.sha256(der[-32:]).hexdigest()[:16], "key id")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "message").write_bytes(message)
        Path(folder, "signature").write_bytes(base64.b64decode(signature, validate=True))
        command = ["openssl", "pkeyutl", "-verify", "-pubin", "-inkey", pem, "-rawin"]
        command += ["-in", folder + "/message", "-sigfile", folder + "/signature"]
        require(subprocess.run(command, capture_output=True).returncode == 0, "signature")


log, pem = sys.argv[1:]
*records, last = [json.loads(line) for line in Path(log).read_text(encoding="utf-8").splitlines()]
chains, last_hash = {}, "0" * 64
for position, record in enumerate(records, start=1):
    integrity, server_time = record.pop("integrity"), record.pop("tsServer")
    last_hash = hashlib.sha256(jcs({**record, "prevHash": integrity["prevHash"]})).hexdigest()
    require(last_hash == integrity["hash"] and position == integrity["position"], "hash or position")
    require(chains.get(record["chainId"], (0, "0" * 64)) == (record["sequence"] - 1, integrity["prevHash"]), "chain")
    chains[record["chainId"]] = (record["sequence"], last_hash)
    signed = {"hash": last_hash, "position": position, "signatureKeyId": integrity["signatureKeyId"], "tsServer": server_time}
    check_signature(jcs(signed), integrity["signature"], integrity["signatureKeyId"], pem)
head = last["head"]
signature = head.pop("signature")
require(head["count"] == len(records) and head["lastHash"] == last_hash, "head")
check_signature(jcs(head), signature, head["signatureKeyId"], pem)
print(len(records), "records verify")
