#!/bin/sh
# A guest with what 2.0.0 added to protocol 1: a PIN, a private text, links, a notification and the place of a call.
number=0
while read -r event <&3; do
    number=$((number + 1))
    elements='{"type":"field","id":"pin","label":"PIN","role":"pin","digits":4}'
    case $event in
    *'"method":"entered"'*)
        echo '{"id":1,"method":"notification.post","params":{"text":"Welcome","url":"app://home","at":{"file":"guest.sh","line":9}}}' >&3
        read -r _ <&3
        elements='{"type":"text","text":"Balance","private":true}'
        ;;
    esac
    printf '{"id":%s,"result":{"elements":[%s],"links":["app://home"],"runsInBackground":true}}\n' $number "$elements" >&3
done
