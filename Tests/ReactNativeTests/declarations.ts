// This compiles only while each module exports what its declarations say, and nothing else.

import type * as declaredLocalAuthentication from "unlocksim/expo-local-authentication";
import type * as declaredSecureStore from "unlocksim/expo-secure-store";
import type * as declaredGuest from "unlocksim/guest";
import type * as declaredKeychain from "unlocksim/react-native-keychain";

import localAuthentication = require("../../Sources/Libraries/ReactNative/expo-local-authentication");
import secureStore = require("../../Sources/Libraries/ReactNative/expo-secure-store");
import guest = require("../../Sources/Libraries/ReactNative/guest");
import keychain = require("../../Sources/Libraries/ReactNative/react-native-keychain");

type Own<Module> = Omit<Module, "__esModule" | "default">;
type Agreeing<Real extends Own<Declared>, Declared> = keyof Own<Real> extends keyof Declared ? true : false;

export const agreements: [
  Agreeing<typeof localAuthentication, typeof declaredLocalAuthentication>,
  Agreeing<typeof secureStore, typeof declaredSecureStore>,
  Agreeing<typeof keychain, typeof declaredKeychain>,
  Agreeing<typeof guest, typeof declaredGuest>,
] = [true, true, true, true];
