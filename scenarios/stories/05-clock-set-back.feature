Feature: Stories

  # titre: Une horloge reculée
  # en: After 30 idle minutes the password is due. Can the phone's clock undo that?
  # fr: Après 30 minutes d'inactivité, le mot de passe est exigé. Peut-on y échapper en reculant l'horloge ?
  @INV-107-09 @ERR-107-070
  Scenario: A clock set back
    # en: The owner uses biometric unlock.
    # fr: Le propriétaire utilise la biométrie.
    Given biometric unlock is set up
    # en: The owner leaves the app at 08:00.
    # fr: Le propriétaire quitte l'app à 8 h.
    When the user leaves the app
    # en: Forty-five minutes go by, which is past the limit.
    # fr: Quarante-cinq minutes passent : la limite est dépassée.
    And 45 minutes pass
    # en: Someone sets the clock back to 08:01.
    # fr: Quelqu'un remet l'horloge à 8 h 01.
    And the clock is set back 44 minutes
    # en: The app also reads a clock that cannot be set, and sees the two disagree.
    # fr: L'app lit aussi une horloge impossible à régler, et voit que les deux divergent.
    And the user opens the app
    Then the password is required because of clock
    # en: The clock is put right again.
    # fr: L'horloge est remise à l'heure.
    When the clock is set forward 44 minutes
    # en: That changes nothing. Only the password clears it.
    # fr: Cela ne change rien. Seul le mot de passe lève le doute.
    And the user opens the app
    Then the password is required because of clock
