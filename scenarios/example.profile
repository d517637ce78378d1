# A team's own profile. Try it with: unlocksim --profile scenarios/example.profile
# What it leaves out comes from the profile that it names, or else from pd107.
profile = pd107

max-failures = 5
inactivity-timeout = 15 minutes
background-grace = 30 seconds   # long enough to copy a code from another app
app-name = Acme Bank
app-color = #7a1fa2
