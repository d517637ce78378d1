Feature: Stories

  # titre: Une révocation bloquée hors ligne
  # en: A password change cannot reach a phone that stays offline, and PD-107 sets no limit on that.
  # fr: Un changement de mot de passe n'atteint pas un téléphone hors ligne, et PD-107 n'y met aucune limite.
  # finding: Biometric unlock keeps working on an offline phone after the password was changed. Decide how long a phone may stay offline.
  # constat: La biométrie continue de fonctionner hors ligne après un changement de mot de passe. À décider : combien de temps un téléphone peut rester hors ligne.
  @finding @F-107-09
  Scenario: A change that does not arrive
    # en: The partner has long been enrolled on this phone.
    # fr: Le partenaire est enregistré sur ce téléphone depuis longtemps.
    Given the partner enrolls
    # en: The owner turned biometric unlock on after that.
    # fr: Le propriétaire a activé la biométrie ensuite.
    And biometric unlock is set up
    # en: The partner leaves with the phone, and takes it offline.
    # fr: Le partenaire part avec le téléphone, et coupe le réseau.
    When the phone goes offline
    # en: The owner changes the password, to shut the partner out.
    # fr: Le propriétaire change le mot de passe, pour l'exclure.
    And the password is changed on the web
    # en: The phone has heard nothing, and still prompts.
    # fr: Le téléphone n'en sait rien, et propose toujours la biométrie.
    And the user leaves the app and comes back
    # en: The partner gets in, and can keep doing so by using the vault every half hour.
    # fr: Le partenaire entre, et peut continuer en utilisant le coffre toutes les demi-heures.
    And the partner is scanned
    Then the vault is open
    # en: Only the network brings the revocation.
    # fr: Seul le retour du réseau apporte la révocation.
    When the phone goes online
    Then the password is required because of password-changed
