Feature: Stories

  # titre: Un vrai iPhone compte autrement
  # en: PD-107 assumes one scan for each prompt. A real prompt allows retries, which the app never sees.
  # fr: PD-107 suppose un seul essai par demande. Un vrai iPhone en permet plusieurs, que l'app ne voit pas.
  # finding: On a real iPhone the sensor locks before the app has counted three failures. Decide whether the limit counts prompts instead.
  # constat: Sur un vrai iPhone, le capteur se bloque avant que l'app ait compté trois échecs. À décider : compter plutôt les demandes d'authentification.
  @finding @F-107-06
  Scenario: A real iPhone counts differently
    Given prompts allow retries as on a real phone
    # en: The owner uses Face ID.
    # fr: Le propriétaire utilise Face ID.
    And biometric unlock is set up
    # en: The app prompts.
    # fr: L'app propose la biométrie.
    When the user leaves the app and comes back
    # en: Face ID misses twice, and stops. The app has heard nothing.
    # fr: Face ID échoue deux fois, et s'arrête. L'app n'en sait rien.
    And the stranger is scanned 2 times
    # en: The stranger cancels. The phone has counted two misses, and the app none.
    # fr: L'inconnu annule. Le téléphone a compté deux échecs, et l'app aucun.
    And the prompt is canceled
    Then the failure count is 0
    # en: A new prompt.
    # fr: Une nouvelle demande d'authentification.
    When the stranger asks for biometric unlock
    # en: Two more misses.
    # fr: Deux échecs de plus.
    And the stranger is scanned 2 times
    # en: Canceled again. The app's count is still zero.
    # fr: Annulée de nouveau. Le compteur de l'app est toujours à zéro.
    And the prompt is canceled
    # en: A third prompt.
    # fr: Une troisième demande.
    And the stranger asks for biometric unlock
    # en: The fifth miss locks the sensor. The app counted one failure, and never reached its three.
    # fr: Le cinquième échec bloque le capteur. L'app n'en a compté qu'un, loin de sa limite de trois.
    And the stranger is scanned
    Then the failure count is 1
    And preflight answers biometryLockout
