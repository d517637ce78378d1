# Every setting, none as its profile has it.
profile = signin
max-failures = 5
inactivity-timeout = 15 minutes
password-after-reboot = on
auto-prompt = on
background-grace = 30 seconds
retry-backoff = 2 seconds
dormancy = 14 days
session-lifetime = off
enrollment-check = off
clock = wall
key-protection = any
app-name = Acme Bank
app-color = #7a1fa2
