import assert from "node:assert/strict";
import { outcomeOf, tryJoin } from "../node/client.js";

/**
 * Every test's client is on loopback, to which no limit applies. So the proxy is told to trust the
 * X-Forwarded-For of this one address, as it would that of a load balancer in front of it.
 */
export const LOAD_BALANCER = "127.0.0.2";

export const LOAD_MACHINE = "192.0.2.7";

/** The server's flags for `assertLimitsEachAddress`. */
export const ADDRESS_LIMITS = { "max-per-address": 2, "exempt-address": LOAD_MACHINE };

/**
 * Checks that the server behind `proxy` allows two connections from one address, but more from the
 * load machine, and that a forged X-Forwarded-For changes nothing. `untrusted` is a loopback address
 * that the proxy does not trust.
 */
export async function assertLimitsEachAddress(t, proxy, { room, untrusted }) {
  const join = async (localAddress, forwardedFor) => {
    const headers = { "x-forwarded-for": forwardedFor };
    return outcomeOf(await tryJoin(t, proxy, {}, { room, localAddress, headers }));
  };

  assert.equal(await join(LOAD_BALANCER, "203.0.113.7"), "welcome");
  assert.equal(await join(LOAD_BALANCER, "203.0.113.7"), "welcome");
  assert.equal(await join(LOAD_BALANCER, "203.0.113.7"), "server_full");
  assert.equal(await join(LOAD_BALANCER, "203.0.113.8"), "welcome");
  // The client wrote the first entry itself, to pass for someone else.
  assert.equal(await join(LOAD_BALANCER, "198.51.100.1, 203.0.113.7"), "server_full");
  for (let count = 0; count < 3; ++count) {
    assert.equal(await join(LOAD_BALANCER, LOAD_MACHINE), "welcome");
  }
  assert.equal(await join(LOAD_BALANCER, `${LOAD_MACHINE}, 203.0.113.7`), "server_full");
  // If the server believed this header, it would refuse the connection.
  assert.equal(await join(untrusted, "203.0.113.7"), "welcome");
}
