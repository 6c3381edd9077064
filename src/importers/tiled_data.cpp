#include "importers/tiled_data.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace hangtime {
namespace {

constexpr std::int64_t largest_gid = 0xFFFFFFFF;

/// Never unpacks more than `size` bytes, whatever the data would grow to.
std::string unpacked(const Node& holder, const std::string& packed, const std::string& method, std::size_t size) {
  std::string bytes(size, '\0');
  bool whole = false;
  if (method == "zstd") {
    const std::size_t got = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    whole = ZSTD_isError(got) == 0;
    if (whole) bytes.resize(got);
  } else if (method == "zlib" || method == "gzip") {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int either_header = MAX_WBITS + 32;
    whole = inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
  } else {
    holder.fail("the compression is " + in_quotes(method) + "; expected zlib, gzip or zstd");
  }
  if (!whole)
    holder.fail(fmt::format("the {} data is damaged, or unpacks to more than the layer's {} tiles", method, size / 4));
  return bytes;
}

std::vector<std::uint32_t> from_csv(const Node& holder, std::string_view text) {
  std::vector<std::uint32_t> gids;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    if (static_cast<unsigned char>(*at) <= ' ' || *at == ',') {
      ++at;
      continue;
    }
    const auto parsed = std::from_chars(at, end, gids.emplace_back());
    if (parsed.ec != std::errc{})
      holder.fail("the tile data has " + in_quotes(text.substr(at - text.data(), 12)) + "; expected a tile's number");
    at = parsed.ptr;
  }
  return gids;
}

std::vector<std::uint32_t> decode_gids(const Node& format, const Node& holder, std::size_t count) {
  const Node data = holder.json() ? Node{(*holder.json())["data"]} : holder;
  const std::string encoding = format.text("encoding");
  std::vector<std::uint32_t> gids;
  if (data.json() && data.json()->is(Json::Type::array)) {
    gids.reserve(data.json()->size());
    for (const Json gid : *data.json()) gids.push_back(gid.whole(0, largest_gid));
  } else if (encoding == "base64") {
    std::string bytes = from_base64(holder, data.content());
    if (const std::string method = format.text("compression"); !method.empty())
      bytes = unpacked(holder, bytes, method, count * 4);
    gids.resize(bytes.size() / 4);
    for (std::size_t at = 0; at < gids.size() * 4; ++at)
      gids[at / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[at])} << (at % 4 * 8);
  } else if (encoding == "csv") {
    gids = from_csv(holder, data.content());
  } else if (encoding.empty()) {
    for (const Node& tile : data.children("", "tile")) gids.push_back(tile.whole("gid", 0, largest_gid, 0));
  } else {
    format.fail("the encoding is " + in_quotes(encoding) + "; expected csv or base64");
  }
  return gids;
}

} // namespace

std::string from_base64(const Node& holder, std::string_view text) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  unsigned bits = 0;
  unsigned held = 0;
  for (const char letter : text) {
    if (static_cast<unsigned char>(letter) <= ' ' || letter == '=') continue;
    const std::size_t value = alphabet.find(letter);
    if (value == std::string_view::npos)
      holder.fail("the data has " + in_quotes({&letter, 1}) + ", which is not base64");
    bits = (bits << 6U | value) & 0xFFFFU;
    held += 6;
    if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
  }
  return bytes;
}

std::vector<std::uint32_t> read_gids(const Node& format, const Node& holder, std::size_t count) {
  std::vector<std::uint32_t> gids = decode_gids(format, holder, count);
  if (gids.size() != count)
    holder.fail(fmt::format("the layer has {} tiles of data; its size needs {}", gids.size(), count));
  return gids;
}

} // namespace hangtime
