Feature: Stories

  # titre: Un voleur dans les Réglages
  # en: A thief needs the passcode to add a face. This story shows each of their taps, and you can make them yourself.
  # fr: Pour ajouter son visage, un voleur a besoin du code. Cette histoire montre chacun de ses gestes : faites-les vous-même.
  @INV-107-07 @MASVS-AUTH-2 @MASTG-TEST-0270 @MASTG-TEST-0271
  Scenario: A thief in Settings
    # en: The owner uses Face ID for the vault.
    # fr: Le propriétaire ouvre le coffre avec Face ID.
    Given biometric unlock is set up
    # en: The owner locks the phone.
    # fr: Le propriétaire verrouille le téléphone.
    When the user locks the phone
    # en: A thief has watched the owner type the passcode, and takes the phone.
    # fr: Un voleur le prend. Il a vu le propriétaire taper son code.
    And the stranger takes the phone
    # en: The first guess is wrong.
    # fr: Son premier essai est faux.
    And the stranger enters a wrong passcode
    Then the phone is locked
    # en: The second is right. The phone opens, and the vault asks for a face.
    # fr: Le second est bon. Le téléphone s'ouvre, et le coffre demande un visage.
    When the stranger enters the passcode
    Then the vault is closed
    # en: The thief does not have that face, and leaves the app.
    # fr: Le voleur n'a pas ce visage, et quitte l'app.
    When the stranger goes to the home screen
    # en: Settings open for anyone.
    # fr: Les Réglages s'ouvrent à tout le monde.
    And the stranger opens the phone's settings
    # en: But the page for faces asks for the passcode. Someone who only found the phone unlocked is stopped here.
    # fr: Mais la page des visages demande le code. Qui a seulement trouvé le téléphone déverrouillé s'arrête ici.
    And the stranger taps "Face ID & Passcode"
    Then the screen does not show "Reset Face ID"
    # en: The thief knows it.
    # fr: Le voleur le connaît.
    When the stranger enters the passcode
    # en: Face ID has room for a second appearance.
    # fr: Face ID a de la place pour une seconde apparence.
    And the stranger taps "Set Up an Alternate Appearance"
    # en: It does not ask whose.
    # fr: Il ne demande pas à qui elle est.
    And the stranger taps "Get Started"
    # en: The thief's face is scanned.
    # fr: Le visage du voleur est scanné.
    And the stranger is scanned
    # en: The phone now knows the thief. The enclave destroys the key that was tied to the old set of faces.
    # fr: Le téléphone connaît maintenant le voleur. L'enclave détruit la clé liée aux anciens visages.
    And the stranger taps "Done"
    # en: The app sees the change, revokes biometric unlock, and asks for the password.
    # fr: L'app voit le changement, révoque la biométrie et demande le mot de passe.
    And the stranger opens the app
    Then the password is required because of enrollment-changed
    And biometric unlock is DISABLED
    And the vault is closed
