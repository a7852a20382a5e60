#include "bots/net/trust.hpp"

#include <boost/system/error_code.hpp>
#include <cstdlib>
#include <filesystem>

#include "bots/net/tls_context.hpp"
#include "common/json/bad_input.hpp"

namespace snake::bots {

void trust_authorities(const std::string& pem_file) {
  boost::system::error_code error;
  tls_context().load_verify_file(pem_file, error);
  if (error) throw BadInput("--ca-file must be a file of PEM certificates: " + pem_file + ": " + error.message());

  // OpenSSL reads the first variable, and so do Python, Ruby and Go. Node.js reads the second.
  for (const char* variable : {"SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"}) {
    setenv(variable, std::filesystem::absolute(pem_file).c_str(), 1);
  }
}

}  // namespace snake::bots
