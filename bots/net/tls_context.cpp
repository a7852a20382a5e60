#include "bots/net/tls_context.hpp"

// The parts of Asio's TLS that are not templates. They are compiled here because the server does not need them.
#include <boost/asio/ssl/impl/src.hpp>

namespace snake::bots {

boost::asio::ssl::context& tls_context() {
  namespace ssl = boost::asio::ssl;
  static ssl::context shared = [] {
    ssl::context context(ssl::context::tls_client);
    context.set_options(ssl::context::no_tlsv1 | ssl::context::no_tlsv1_1);
    context.set_verify_mode(ssl::verify_peer);
    context.set_default_verify_paths();
    return context;
  }();
  return shared;
}

}  // namespace snake::bots
