#!/bin/sh
# A guest of protocol 1. At each event it asks for the account's state, and shows the answer.
number=0
while read -r _ <&3; do
    number=$((number + 1))
    echo '{"jsonrpc":"2.0","id":1,"method":"account.status","params":{}}' >&3
    read -r answer <&3
    case $answer in
    *'"status":"ok"'*) text="The account is fine" ;;
    *) text="No news" ;;
    esac
    printf '{"jsonrpc":"2.0","id":%s,"result":{"elements":[{"type":"text","text":"%s"}]}}\n' $number "$text" >&3
done
