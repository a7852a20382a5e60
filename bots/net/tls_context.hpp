#pragma once

#include <boost/asio/ssl/context.hpp>

namespace snake::bots {

/// The settings of all the TLS connections of this process. The first call reads the system's authorities.
boost::asio::ssl::context& tls_context();

}  // namespace snake::bots
