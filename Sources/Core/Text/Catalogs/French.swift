/// Every message in French. Here are the phone's texts and the setup's, and its extensions have the others.
struct French: Catalog {
    let ownName: String = "Français"

    func text(for key: LabelText) -> String {
        switch key {
        case .appName: "Coffre"
        case .signIn: "Connexion"
        case .account: "Compte"
        case .password: "Mot de passe du compte"
        case .unlock: "Déverrouiller"
        case .useBiometrics: "Utiliser {sensor}"
        case .usePassword: "Par mot de passe"
        case .vaultIsLocked: "Le coffre est verrouillé."
        case .codeTitle: "Code de vérification"
        case .codeHelp: "Saisissez le code de votre app d'authentification."
        case .code: "Code à usage unique"
        case .verify: "Vérifier"
        case .offer: "Ouvrir plus vite avec {sensor} ?"
        case .acceptOffer: "Activer"
        case .dismissOffer: "Plus tard"
        case .consentTitle: "Activer {sensor}"
        case .consent: "Tout visage ou doigt enregistré sur ce téléphone ouvrira le coffre."
        case .checkEnrollments: "Vérifiez d'abord qui est enregistré dans Réglages."
        case .agree: "Accepter et activer"
        case .cancel: "Annuler"
        case .notes: "Notes"
        case .settings: "Réglages"
        case .security: "Réglages > Sécurité"
        case .toggle: "Accès biométrique"
        case .roles: "Rôle : {value}"
        case .deviceSettings: "Ouvrir les réglages"
        case .lockVault: "Verrouiller"
        case .signOut: "Se déconnecter"
        case .install: "Installer {app}"
        case .home: "Accueil"
        case .switcherCover: "Contenu masqué"
        case .closeApp: "Forcer l'arrêt"
        case .anotherApp: "Une autre app"
        case .anotherAppMissed: "Elle n'a pas reconnu le visage ou le doigt."
        case .settingsTitle: "Réglages du téléphone"
        case .enrolled: "Enregistrés ({Sensor})"
        case .owner: "Propriétaire"
        case .partner: "Partenaire"
        case .stranger: "Inconnu"
        case .theftProtection: "Protection en cas de vol"
        case .startDelay: "Délai : {value}"
        case .delayLeft: "Délai : encore {value}"
        case .delayIsOver: "Délai de sécurité écoulé"
        case .removeAll: "Tout supprimer"
        case .passcode: "{Passcode} de l'appareil"
        case .changePasscode: "Changer le {passcode}"
        case .permission: "Face ID pour {app}"
        case .lookToUnlock: "Regardez le téléphone"
        case .touchToUnlock: "Touchez le capteur"
        case .passcodeAfterRestart: "Le {passcode} est requis après un redémarrage"
        case .passcodeIsNeeded: "Le {passcode} est requis"
        case .wrongPasscode: "{Passcode} erroné ({value} sur 10)"
        case .tryAgainIn: "Réessayez dans {value}"
        case .disabled: "Ce téléphone est désactivé. Effacez-le ou restaurez-le."
        case .promptTitle: "{Sensor}"
        case .lookAtPhone: "Regardez le téléphone"
        case .touchSensor: "Touchez le capteur"
        case .notRecognized: "Non reconnu. Réessayez."
        case .stoppedScanning: "Visage non reconnu"
        case .usePasscode: "Saisir le {passcode}"
        }
    }

    func text(for key: AlertText) -> String {
        switch key {
        case .unavailable: "{sensors} non disponible sur cet appareil."
        case .wrongPassword: "Mot de passe incorrect."
        case .keychainWrite: "Impossible d'activer la biométrie."
        case .keychainDelete: "Désactivation incomplète, nouvelle tentative requise."
        case .mismatch: "Authentification biométrique échouée."
        case .canceled: "Authentification annulée."
        case .loginFailed: "Impossible de vous authentifier."
        case .counterInconsistent: "Vérification de sécurité requise."
        case .biometricsChanged: "Vos données biométriques ont changé. Réactivez la biométrie."
        case .clockInconsistent: "Session expirée. Mot de passe requis."
        case .missedEvent: "Vérification de sécurité requise."
        case .auditDelayed: "Connexion limitée. Action enregistrée localement."
        case .offline: "Vous êtes hors ligne. Le mot de passe exige une connexion."
        case .throttled: "Trop d'essais. Patientez, puis réessayez."
        case .blocked: "Ce compte est bloqué. Changez le mot de passe sur le web ou contactez l'assistance."
        case .lastMismatch: "Authentification biométrique échouée."
        case .becauseAccountBlocked: "Votre compte a été suspendu."
        case .becauseResetRequired: "Votre mot de passe doit être changé sur le web."
        case .becausePasswordChanged: "Votre mot de passe a changé. Saisissez le nouveau."
        case .becauseSecurityEvent: "Une activité inhabituelle a été détectée."
        case .becauseMissedEvent: "Un avis de sécurité n'a pas été reçu."
        case .becauseReinstalled: "L'app a été réinstallée. Reconnectez-vous."
        case .becauseMigrated: "La sécurité de l'app a été renforcée. Reconnectez-vous."
        case .becauseSignedOut: "Connectez-vous pour ouvrir votre coffre."
        case .becauseEnrollmentChanged: "Biométrie désactivée. Utilisez le mot de passe."
        case .becausePasscodeRemoved: "Le code de l'appareil a été désactivé."
        case .becauseKeyUnusable: "La clé biométrique ne fonctionne plus."
        case .becauseRemotelyDisabled: "La biométrie a été désactivée pour votre compte."
        case .becauseTampered: "Les données de l'app ont été modifiées."
        case .becauseDormant: "Vous n'avez pas utilisé l'app depuis longtemps."
        case .becauseReboot: "Le téléphone a redémarré."
        case .becauseClock: "L'horloge du téléphone a été modifiée."
        case .becauseLockout: "Trop d'essais. Saisissez votre mot de passe."
        case .becauseTimeout: "Le coffre est resté inactif trop longtemps."
        case .becauseSessionExpired: "Votre session a pris fin."
        case .becauseNotEnabled: "La biométrie est désactivée."
        case .becauseUnavailable: "Utilisez votre mot de passe."
        case .becauseUserChoice: "Vous avez choisi le mot de passe."
        case .becauseError: "La biométrie a rencontré un problème."
        case .noSensor: "Non disponible sur cet appareil"
        case .sensorBroken: "Le capteur est en panne. Faites-le réparer."
        case .notEnrolled: "Configurez d'abord {sensors} dans les réglages"
        case .lockedOut: "Capteur bloqué. Verrouillez le téléphone, puis saisissez son {passcode}."
        case .lockedBriefly: "Capteur bloqué pendant 30 secondes."
        case .noPasscode: "Définissez un {passcode} dans les réglages."
        case .permissionDenied: "Autorisez Face ID pour {app} dans les réglages."
        case .switchedOff: "Désactivé pour ce compte. Contactez l'assistance."
        }
    }

    func text(for key: DeviceText) -> String {
        switch key {
        case .faceID: "Face ID"
        case .touchID: "Touch ID"
        case .faceIDOrTouchID: "Face ID/Touch ID"
        case .biometrics: "la biométrie"
        case .fingerprint: "l'empreinte"
        case .fingerprintTitle: "Empreinte"
        case .fingerprintUnlock: "l'empreinte"
        case .passcode: "code"
        case .pin: "PIN"
        }
    }

    func text(for key: CalendarText) -> String {
        switch key {
        case .days(let count): count == 1 ? "1 jour" : "\(count) jours"
        case .hours(let count): count == 1 ? "1 heure" : "\(count) heures"
        case .minutes(let count): count == 1 ? "1 minute" : "\(count) minutes"
        case .seconds(let count): count == 1 ? "1 seconde" : "\(count) secondes"
        case .milliseconds(let count): "\(count) ms"
        case .weekday(let index): ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"][index]
        case .month(let number):
            [
                "janvier", "février", "mars", "avril", "mai", "juin", "juillet", "août", "septembre", "octobre",
                "novembre", "décembre",
            ][number - 1]
        case .date(let weekday, let day, let month): "\(weekday) \(day) \(month)"
        }
    }

    func text(for key: PersonText) -> String {
        switch key {
        case .owner: "le propriétaire"
        case .partner: "le partenaire"
        case .stranger: "l'inconnu"
        case .password: "le mot de passe"
        case .passcode: "le code de l'appareil"
        case .reusedMatch: "une reconnaissance réutilisée"
        case .nothing: "aucune preuve"
        case .forgedAnswer: "une réponse falsifiée"
        case .scan(let person): "un scan (\(person))"
        }
    }

    func text(for key: SetupText) -> String {
        switch key {
        case .weakProfile(let name): "\(name) (faible)"
        case .noSensor: "sans capteur"
        case .changedProfile(let name): "\(name) (modifié)"
        case .ownLimits: " ; jugé selon ses propres limites"
        case .unjudgedForWantOfLimit(let ids): " ; non jugés, faute de limite : \(ids)"
        case .departure(let profile): "S'écarte de PD-107 : profil \(profile)"
        }
    }
}

extension DefaultStringInterpolation {
    /// A phrase inside a message is read in the same language.
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
