import { join } from "node:path";
import { outputOf } from "../node/program.js";
import { temporaryDirectory } from "../node/temporary-directory.js";

/** Makes a self-signed certificate for `name`, and resolves with the paths of it and its key. */
export async function makeCertificate(name) {
  const cwd = temporaryDirectory();
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key";
  const names = `-subj /CN=${name} -addext subjectAltName=DNS:${name}`;
  await outputOf({ path: "openssl", args: `req -x509 ${key} ${names} -out crt`.split(" "), cwd });
  return { file: join(cwd, "crt"), keyFile: join(cwd, "key") };
}
