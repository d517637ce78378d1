extension Lexicon {
    static let english: Lexicon = Lexicon(
        .english,
        phrases: [
            EnglishWords.markers, EnglishWords.cues, EnglishWords.smallWords, EnglishWords.things, EnglishWords.verbs,
        ],
        respellings: EnglishWords.respellings.merging(EnglishWords.contractions) { first, _ in first },
        amounts: EnglishWords.amounts, impliedSubject: "user", forms: EnglishWords.forms)
}

private enum EnglishWords {
    static let markers: [String: String] = [
        "filler": """
        the | a | an | this | that | its | your | own | some | s | do | does | there | now | currently | then | also |
        too | as well
        """,
        "not": "not | no",
        "noLonger": "no longer",
        "anymore": "anymore | any (more | longer)",
        "should": "should | shall | will | ll | must",
        "still": "still",
        "did": "did",
        "yet": "yet",
        "again": "again | more",
        "success": "successfully | with success",
        "automatically": "automatically | by itself | on its own",
        "immediately": "immediately | (straight | right) away | at once | instantly",
        "directly": "directly",
        "ofAction": "just | next | already | previously | manually",
        "row": "in a row | consecutive | consecutively",
        "mine": "my | (user | owner) s",
        "theirs": "his | her | their",
    ]

    static let cues: [String: String] = [
        "past": "was | were | did | had | been | saw | seen | got | appeared | occurred | happened | showed",
        "participle": "asked | prompted | requested | required | displayed | locked | unlocked | opened",
        "change": """
        become~ | get~ (locked | unlocked | revoked | enabled | disabled | logged | signed | blocked) |
        (logged | signed) back | re enabled | reenabled | reactivated
        """,
        "firstPerson": "i | me | we | owner",
        "owner": "owner",
        "pronoun": "he | she | they | him | them",
        "pin": "pin",
        "devicePin": "(device | phone) pin",
        "faceID": "face id | faceid",
        "touchID": "touch id | touchid",
        "fingerprint": "fingerprint*",
    ]

    static let smallWords: [String: String] = [
        "be": """
        am | is | are | was | were | be | been | being | m | re | s | get~ | become~
        """,
        "have": "have | has | had | ve",
        "can": "can | (able | allowed) to | may",
        "must": "must",
        "need": "need~ [to] | (have | has) to | [am | is | are | be] (required | forced) to",
        "try": "(try~ | attempt~) [to]",
        "and": "and | and then | then",
        "to": "to | into | at",
        "with": "with | using | via | by | through",
        "for": "for | during | since",
        "in": "in | on | into | onto | at | inside | within",
        "from": "from",
        "by": "by | through",
        "of": "of",
        "after": "after",
        "as": "as",
        "without": "without | with no",
        "instead": "instead",
        "later": "later",
        "only": "only",
        "precisely": "exactly | only",
        "new": "new",
        "all": "all [of]",
        "times": "time*",
        "one": "a | an",
        "over": "more than | over | longer than | >",
        "under": "less than | under | <",
        "exactly": "exactly | at least",
    ]

    static let things: [String: String] = [
        "User": """
        i | me | we | he | she | they | him | them | [registered | returning | mobile | app] user | owner |
        customer | tester
        """,
        "Stranger": """
        stranger | thief | attacker | intruder | someone else | another person | (unauthorized | unknown)
        (person | user)
        """,
        "Partner": "partner",
        "It": "it",
        "App": "[mobile | ios | android] (app | application)",
        "System": "[mobile] (app | application) | system | screen | ios | it",
        "OtherApp": "(another | other | different) (app | application)",
        "Vault": "vault | session",
        "Notes": "[any] notes | vault (content* | data)",
        "Note": "note",
        "Home": "(home | main) (screen | page) | homepage | dashboard",
        "LoginScreen": "(login | log in | sign in | unlock | lock) (screen | page)",
        "AtLogin": "(login | log in | sign in | unlock | lock) (screen | page)",
        "Screen": "screen | page",
        "Settings": """
        [app | security | app security | biometric] settings [screen | page] | settings (> | /) security |
        security (screen | page)
        """,
        "PhoneSettings": "(device | phone | system | ios | iphone) [s] settings",
        "Switcher": "(app | task) switcher",
        "Foreground": "foreground | front",
        "Background": "background",
        "Element": "button | link | option | message | text | label | title | banner | field | alert",
        "Message": "message | text | label | banner | alert",
        "Button": "button | link | option | setting",
        "Field": "field",
        "Title": "title",
        "Switch": "[biometric | face id | touch id | biometric (sign in | login)] (toggle | switch) [option]",
        "Toggle": """
        [biometric | face id | touch id | biometric (sign in | login)] (toggle | switch) [option] | setting |
        biometric (setting | option)
        """,
        "Error": "[any] error* [message* | code | banner]",
        "Offer": "offer | suggestion",
        "Bio": """
        [any] biometric* | biometry | fingerprint | (biometric | fingerprint | face | face id | touch id) (sign in |
        signin | login | log in | unlock | unlocking | authentication | auth | access) | face id (/ | or) touch
        id | device biometric*
        """,
        "FaceID": "face id | faceid",
        "TouchID": "touch id | touchid",
        "BioSession": "[app] biometric (session | token | credentials)",
        "Capability": "capability | support | capable",
        "Finger": "[enrolled | registered] (face* | finger* | fingerprint* | face or (finger | fingerprint))",
        "GoodScan": """
        (valid | correct | right | enrolled | registered | matching) (face | finger | fingerprint | biometric* | face id
        | touch id)
        """,
        "WrongScan": """
        (wrong | invalid | incorrect | unknown | unrecognized | unregistered | unenrolled) (face | finger |
        fingerprint | biometric*)
        """,
        "NewScan": """
        (new | another | different | second | additional) (face | finger | fingerprint | biometric | face id | appearance)
        """,
        "Enrollments": """
        [device] biometric (enrollment* | enrolment* | set | data) | enrollments | enrolments | (enrolled |
        device) biometrics | fingerprints
        """,
        "Scan": """
        [biometric | face | fingerprint | face id | touch id] (scan* | recognition) | (biometric | face id |
        touch id | fingerprint) (authentication | auth | check | verification | [authentication] attempt*) |
        attempt
        """,
        "Failures": "failed [biometric | face id] (attempt* | scan* | try*) | [biometric | face id] failures",
        "Retry": "(another | further | new) [biometric] (attempt | try) | retry",
        "Login": "login | log in | sign in | (login | sign in) attempt",
        "Authentication": "[any] authentication | re authentication",
        "Prompt": """
        [any] [biometric | face id | touch id | fingerprint | authentication | biometric authentication | system]
        (prompt | dialog | popup)
        """,
        "AtPrompt":
            "[biometric | face id | touch id | fingerprint | authentication | system] (prompt | dialog | popup)",
        "Sensor": "[biometric | fingerprint | face id | touch id] (sensor | scanner | reader | hardware)",
        "Permission": "[face id | biometric] permission",
        "Counter": """
        (failed attempt* | failure* | attempt* | failed [biometric] attempt* | biometric failure*) (counter |
        count) | counter | number of failed attempts
        """,
        "Password": """
        [any | correct | valid | right | current] [account | master] password | password (entry | input) | [valid] credentials | password [based]
        (login | sign in)
        """,
        "NewPassword": "new password",
        "OldPassword": "(old | previous) password",
        "WrongPassword": "(wrong | incorrect | invalid | bad) password*",
        "PasswordForm": "[standard] password [login | entry | input] (form | field | screen | page | prompt)",
        "NextLogin": "next (login | log in | sign in | unlock | time)",
        "FirstTime": "for the first time",
        "Passcode": "[correct] [device | phone] (passcode | pin [code])",
        "WrongPasscode": "(wrong | incorrect | invalid) [device | phone] (passcode | pin [code])",
        "TwoFactor": "2fa | mfa | two factor [authentication]",
        "Code": "[correct | valid] (2fa | totp | two factor | verification | one time) code | 2fa | second factor",
        "WrongCode": "(wrong | incorrect | invalid) (2fa | totp | two factor | verification | one time) code",
        "Access": "access",
        "State": "state | status",
        "Phone": "[mobile | ios] (phone | device) | iphone | smartphone",
        "NewPhone": "(new | another | different) (phone | device | iphone)",
        "AndroidPhone": "android [phone | device]",
        "Backup": "backup",
        "Clock": "[device | system | phone] (clock | time)",
        "Inactivity": "of inactivity | without activity",
        "Network": """
        network [connection | connectivity | access] | internet [connection | access] | connection |
        connectivity
        """,
        "Airplane": "(airplane | flight | aeroplane) mode",
        "Keychain": "keychain | keystore",
        "Key": """
        keychain (item* | entry | secret) | (biometric [protected] | intermediate) (key* | secret | artifacts | artefacts) | secret
        """,
        "KeychainWrite": "keychain write* | (writing | writes) to the keychain",
        "KeychainDelete": "keychain (delete* | deletion)",
        "Account": "[user] account",
        "Admin": "admin | administrator | support | backend | server | security policy",
        "Web": "web [site | portal | app] | website | browser | another device",
        "Reset": "password (reset | change)",
        "Suspicion": "suspicious activity",
        "Server": "server | backend",
        "AuditService": "audit (service | api | server | backend)",
        "AuditLog": "audit (log | trail) | log",
        "Event": "[any] [queued | pending] [audit] (event* | entry | log*)",
        "Queue": "[local] [audit] queue",
    ]

    static let verbs: [String: String] = [
        "signIn": "(log~ | sign~) [back] (in | into | on) | login | logs in",
        "signOut": "(log~ | sign~) (out | off) | logout",
        "authenticate": "authenticate~ | re authenticate~ | reauthenticate~",
        "confirm": "confirm~",
        "unlock": "unlock~",
        "lock": "lock~",
        "lockOut": "locked out",
        "block": "block~",
        "access": "access~ | get~ into",
        "getInside": "get~ (in | into | inside)",
        "work": "work~ | function~",
        "open": "open~ | launch~ | start~",
        "run": "running",
        "reopen": "reopen~ | re open~",
        "resume": "resume~",
        "restart": "restart~ | reboot~ | relaunch~ | (close~ | kill~) and (reopen~ | relaunch~)",
        "close": "close~",
        "kill": "kill~ | force (quit~ | close~ | stop~) | terminate~",
        "leave": "leave~ | exit~",
        "background": "background~ | minimize~ | minimise~",
        "put": "put~ | send~ | bring~ | move~",
        "return": "return~ | (come~ | go~ | switch~) back",
        "comeBack": "come~ back",
        "go": "go~ | navigate~ | move~ | transition~ | change~ | come~",
        "land": "land~ | arrive~ | reach~",
        "redirect": "redirect~ | taken | sent | returned",
        "enter": "enter~ | type~ [in] | submit~ | provide~ | input~ | fill~ in | re enter~",
        "tap": "tap~ | click~ | press~ | touch~ | hit~",
        "choose": "choose~ | select~ | pick~",
        "use": "use~",
        "present": "present~ | scan~ | show~ | place~",
        "look": "look~",
        "read": "read~",
        "fallBack": "fall~ back | fallback",
        "retry": "retry~",
        "cancel": "cancel~",
        "dismiss": "dismiss~",
        "interrupt": "interrupt~",
        "enable": "enable~ | activate~ | set~ up | re enable~ | reenable~ | reactivate~ | active | configured",
        "disable": "disable~ | deactivate~ | inactive",
        "configure": "set up | configured",
        "turn": "turn~ | switch~ | toggle~ | flip~ | set~",
        "on": "on",
        "off": "off",
        "revoke": "revoke~ | invalidate~",
        "succeed": "succeed~ | successful | pass~ | match~ | complete~",
        "fail": "fail~ | unsuccessful",
        "occur": "occur~ | happen~",
        "recognize": "recognize~ | recognise~ | accepted | matched",
        "allow": "allow~ | grant~ | accept~",
        "deny": "deny~ | refuse~ | reject~ | decline~",
        "ask": "ask~ | prompt~ | request~ | invite~",
        "require": "require~ | mandatory | needed",
        "offer": "offer~ | propose~ | suggest~",
        "say": "say~ | said | tell~ | told | reads",
        "usable": "usable",
        "valid": "valid",
        "protect": "protected",
        "see": "see~",
        "show": "show~ | display~ | present~ | visible",
        "appear": "appear~ | (show~ | pop~ | come~) up",
        "contain": "contain~ | hold~ | include~",
        "get": "get~ | receive~ | gain~",
        "raise": "raise~ | increment~ | increase~ | thrown | reach~",
        "equal": "equal~",
        "reset": "reset~",
        "exist": "exist~",
        "store": "store~ | save~ | create~",
        "remove": "remove~ | delete~ | purge~ | clear~ | wiped | erased",
        "add": "add~ | register~",
        "enroll": "enroll~ | enrol~ | registered",
        "change": "change~ | modify~ | update~",
        "corrupt": "corrupted | tampered [with] | inconsistent",
        "install": "install~",
        "uninstall": "uninstall~",
        "reinstall": "reinstall~ | re install~ | (uninstall~ | delete~) and reinstall~",
        "update": "update~ | upgrade~",
        "erase": "erase~ | wipe~ | factory reset~",
        "backUp": "back~ up",
        "restore": "restore~",
        "take": "take~ | pick~ up | find~",
        "steal": "steal~",
        "support": "support~",
        "available": "available | reachable | working",
        "broken": "broken | down",
        "online": "online | connected [to the (network | internet)]",
        "offline": "offline | (airplane | flight | aeroplane) mode",
        "lose": "lose~",
        "back": "back | backward*",
        "forward": "forward* | ahead",
        "move": "move~ | set~ | turn~",
        "rewind": "rewind~",
        "advance": "advance~",
        "wait": "wait~",
        "pass": "pass~ | elapse~ | go~ by",
        "idle": "idle | inactive",
        "away": "away",
        "suspend": "suspend~",
        "reinstate": "reinstate~ | reactivate~ | unsuspend~",
        "force": "force~",
        "detect": "detect~ | report~ | flag~",
        "log": "log~ | record~ | emit~ | written | create~ | generate~",
        "send": "send~ | deliver~ | upload~ | sync~ | synchronize~ | flush~",
        "queue": "queue~ [locally] | pending | (stored | saved | kept) locally",
        "signed": "signed [by the hsm]",
        "empty": "empty",
    ]

    static let respellings: [String: String] = [
        "cannot": "can not", "unable": "not able", "unavailable": "not available",
        "unreachable": "not reachable", "unsupported": "not supported", "hidden": "not shown",
        "disappears": "is no longer shown", "disappeared": "is no longer shown", "once": "1 time", "twice": "2 times",
        "remain": "still be", "remains": "still be",
        "remained": "still be", "stay": "still be", "stays": "still be", "stayed": "still be",
    ]

    /// With or without the apostrophe.
    static let contractions: [String: String] = [
        "cant": "can not", "wont": "will not", "dont": "do not", "doesnt": "does not", "didnt": "did not",
        "isnt": "is not", "arent": "are not", "wasnt": "was not", "werent": "were not", "hasnt": "has not",
        "havent": "have not", "shouldnt": "should not", "mustnt": "must not",
    ]

    static let amounts: Amounts = Amounts(
        language: .english,
        units: [
            "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
            "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
        ],
        tens: ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"],
        ordinals: [
            "second/2nd", "third/3rd", "fourth/4th", "fifth/5th", "sixth/6th", "seventh", "eighth", "ninth", "tenth",
        ],
        fractionsBefore: ["half 1": 2, "1 half": 2, "1 quarter of 1": 1, "quarter of 1": 1, "3 quarters of 1": 3],
        fractionsAfter: ["and 1 half": 2, "and 1 quarter": 1, "and 3 quarters": 3])

    private static let irregular: [String: [String]] = [
        "become": ["became"], "bring": ["brought"], "choose": ["chose", "chosen"], "come": ["came"], "fall": ["fell"],
        "find": ["found"], "get": ["got"], "go": ["went", "gone"], "hold": ["held"], "leave": ["left"],
        "lose": ["lost"],
        "rewind": ["rewound"], "see": ["saw", "seen"], "send": ["sent"], "show": ["shown"],
        "steal": ["stole", "stolen"],
        "take": ["took", "taken"],
    ]

    static func forms(of word: String, isVerb: Bool) -> [String] {
        let endsInY = word.hasSuffix("y") && !word.hasSuffix("ay")
        let takesES = ["s", "ch", "sh", "o"].contains(where: word.hasSuffix)
        let third = endsInY ? word.dropLast() + "ies" : word + (takesES ? "es" : "s")
        guard isVerb else { return [word, third] }
        let stem = if word.hasSuffix("e") { String(word.dropLast()) } else { word }
        // Both spellings are taken, as in "canceled" and "cancelled".
        let stems = if "bglmprt".contains(word.suffix(1)) { [stem, stem + word.suffix(1)] } else { [stem] }
        let past = endsInY ? [word.dropLast() + "ied"] : stems.map { $0 + "ed" }
        return [word, third] + irregular[word, default: []] + past + stems.map { $0 + "ing" }
    }
}
