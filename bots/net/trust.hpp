#pragma once

#include <string>

namespace snake::bots {

/// Makes every later TLS connection of this process trust the authorities in a PEM file, as well as the system's. Bots
/// that the process starts are told of the file too. Call it before any thread is started. Throws BadInput.
void trust_authorities(const std::string& pem_file);

}  // namespace snake::bots
