#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace snake {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

/// The concrete executor spares each operation a type-erased one.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

}  // namespace snake
