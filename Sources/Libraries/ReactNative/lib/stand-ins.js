/** @type {Record<string, string>} The file that takes each package's place. */
const standIns = {
  "expo-local-authentication": require.resolve("../expo-local-authentication"),
  "expo-secure-store": require.resolve("../expo-secure-store"),
  "react-native-keychain": require.resolve("../react-native-keychain"),
  "@react-native-async-storage/async-storage": require.resolve("../async-storage"),
};

module.exports = { standIns };
