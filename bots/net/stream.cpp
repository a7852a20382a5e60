#include "bots/net/stream.hpp"

#include <boost/asio/ssl/error.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509.h>

#include "bots/net/tls_context.hpp"

namespace snake::bots {
namespace {

const char* handshake_hint(ErrorCode error) {
  if (error.category() != asio::error::get_ssl_category()) return "";
  switch (ERR_GET_REASON(error.value())) {
    case SSL_R_TLSV1_ALERT_INTERNAL_ERROR:
    case SSL_R_TLSV1_UNRECOGNIZED_NAME:
      return "; the server may have no certificate for this host, so use the host name that it is set up with";
    case SSL_R_WRONG_VERSION_NUMBER:
    case SSL_R_PACKET_LENGTH_TOO_LONG:
      return "; this port does not seem to use TLS, so try http://";
    default:
      return "";
  }
}

std::string describe_tls_failure(const SSL* session, ErrorCode error) {
  const auto verdict = SSL_get_verify_result(session);
  if (verdict == X509_V_OK) return "TLS failed: " + error.message() + handshake_hint(error);
  const bool is_issuer_unknown = verdict == X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY ||
                                 verdict == X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT ||
                                 verdict == X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN;
  return std::string("the certificate is not trusted: ") + X509_verify_cert_error_string(verdict) +
         (is_issuer_unknown ? " (name a private authority with --ca-file)" : "");
}

}  // namespace

struct Stream::Tls {
  explicit Tls(TcpSocket& socket) : stream(socket, tls_context()) {}

  asio::ssl::stream<TcpSocket&> stream;
  std::string outgoing;  // What is being written.
};

Stream::Stream(const executor_type& executor) : socket_(executor) {}

Stream::~Stream() = default;

void Stream::start_tls(std::string host, const ConnectHandler& on_done) {
  if (host.ends_with('.')) host.pop_back();  // DNS allows a final dot, but a certificate has none.
  tls_ = std::make_unique<Tls>(socket_);
  SSL* session = tls_->stream.native_handle();
  ErrorCode not_an_address;
  asio::ip::make_address(host, not_an_address);
  // The first call sets what the certificate must name. The second is SNI, which may not be an IP address.
  if (host.empty() || SSL_set1_host(session, host.c_str()) != 1 ||
      (not_an_address && SSL_set_tlsext_host_name(session, host.c_str()) != 1)) {
    return on_done("TLS cannot use this host name");
  }
  tls_->stream.async_handshake(asio::ssl::stream_base::client, [session, on_done](ErrorCode error) {
    on_done(error ? describe_tls_failure(session, error) : "");
  });
}

void Stream::abort() {
  ErrorCode ignored;
  socket_.close(ignored);
}

void Stream::read_tls(asio::mutable_buffer buffer, IoHandler handler) {
  tls_->stream.async_read_some(buffer, [done = std::move(handler)](ErrorCode error, std::size_t size) mutable {
    // Many servers close without ending TLS. All that is read here is framed or is JSON, so a cut is noticed anyway.
    done(error == asio::ssl::error::stream_truncated ? ErrorCode(asio::error::eof) : error, size);
  });
}

void Stream::write_tls(std::string bytes, IoHandler handler) {
  tls_->outgoing = std::move(bytes);
  tls_->stream.async_write_some(
      asio::buffer(tls_->outgoing),
      [done = std::move(handler)](ErrorCode error, std::size_t size) mutable { done(error, size); });
}

}  // namespace snake::bots
