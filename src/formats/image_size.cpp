#include "formats/image_size.hpp"

#include <cstdint>
#include <cstdlib>

namespace hangtime {

std::optional<Vec2> image_size(std::string_view bytes) {
  const auto read = [&](std::size_t at, std::size_t count, bool big_endian) {
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < count && at + count <= bytes.size(); ++index) {
      value = value << 8U | static_cast<unsigned char>(bytes[big_endian ? at + index : at + count - 1 - index]);
    }
    return value;
  };
  const auto size = [](double width, double height) { return Vec2{std::abs(width), std::abs(height)}; };
  if (bytes.starts_with("\x89PNG")) return size(read(16, 4, true), read(20, 4, true));
  if (bytes.starts_with("GIF8")) return size(read(6, 2, false), read(8, 2, false));
  if (bytes.starts_with("BM"))
    return size(static_cast<std::int32_t>(read(18, 4, false)), static_cast<std::int32_t>(read(22, 4, false)));
  if (!bytes.starts_with("\xFF\xD8")) return std::nullopt;
  for (std::size_t at = 2; read(at, 1, true) == 0xFF; at += 2 + read(at + 2, 2, true)) {
    const std::uint32_t marker = read(at + 1, 1, true);
    const bool starts_frame = marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    if (starts_frame) return size(read(at + 7, 2, true), read(at + 5, 2, true));
  }
  return std::nullopt;
}

} // namespace hangtime
