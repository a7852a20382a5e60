#include "server/store/gzip.hpp"

#include <stdexcept>

#define ZLIB_CONST
#include <zlib.h>

namespace snake {
namespace {

constexpr int gzip_window = MAX_WBITS + 16;

/// Runs zlib over all of `in` at once, and cuts `out` to what it wrote.
bool run(z_stream& stream, std::string_view in, std::string& out, int (*work)(z_stream*, int), int (*end)(z_stream*)) {
  stream.next_in = reinterpret_cast<const Bytef*>(in.data());
  stream.avail_in = static_cast<uInt>(in.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  const bool done = work(&stream, Z_FINISH) == Z_STREAM_END;
  end(&stream);
  out.resize(stream.total_out);
  return done;
}

}  // namespace

std::string gzip(std::string_view text) {
  z_stream stream{};
  deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, text.size()), '\0');
  if (!run(stream, text, packed, deflate, deflateEnd)) throw std::runtime_error("cannot compress a replay");
  return packed;
}

std::string gunzip(std::string_view packed, std::size_t size) {
  z_stream stream{};
  inflateInit2(&stream, gzip_window);
  std::string text(size, '\0');
  if (!run(stream, packed, text, inflate, inflateEnd) || text.size() != size) {
    throw std::runtime_error("a replay is damaged");
  }
  return text;
}

}  // namespace snake
