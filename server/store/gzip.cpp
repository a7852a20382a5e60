#include "server/store/gzip.hpp"

#include <libdeflate.h>
#include <memory>
#include <new>
#include <stdexcept>

namespace snake {
namespace {

constexpr int compression_level = 6;

template <class State>
std::unique_ptr<State, void (*)(State*)> owned(State* state, void (*release)(State*)) {
  if (state == nullptr) throw std::bad_alloc();
  return {state, release};
}

}  // namespace

std::string gzip(std::string_view text) {
  // Setting up a compressor takes longer than compressing a short game, so each thread keeps one.
  thread_local const auto compressor =
      owned(libdeflate_alloc_compressor(compression_level), libdeflate_free_compressor);
  std::string packed(libdeflate_gzip_compress_bound(compressor.get(), text.size()), '\0');
  packed.resize(libdeflate_gzip_compress(compressor.get(), text.data(), text.size(), packed.data(), packed.size()));
  return packed;
}

std::string gunzip(std::string_view packed, std::size_t size) {
  const auto decompressor = owned(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  std::string text(size, '\0');
  const libdeflate_result result =
      libdeflate_gzip_decompress(decompressor.get(), packed.data(), packed.size(), text.data(), size, nullptr);
  if (result != LIBDEFLATE_SUCCESS) throw std::runtime_error("a replay is damaged");
  return text;
}

}  // namespace snake
