// The JSON that Aseprite exports beside a sprite sheet, with its frames as an array or as a hash.
#pragma once

#include "formats/source.hpp"

#include <vector>

namespace hangtime {

struct AsepriteSheet {
  struct Cel {
    /// Its place in the image.
    int x, y, width, height;
    /// Where that lies on the canvas, if empty edges were trimmed off.
    int left = 0, top = 0;
    /// Its place in the text, for a message.
    std::size_t offset = 0;
  };
  struct Frame {
    /// One, or with Split Layers one for each layer, from the bottom up.
    std::vector<Cel> cels;
    double seconds = 0.1;
  };
  struct Tag {
    std::string name;
    /// In the order that they play, a ping-pong's way back included. It is never empty.
    std::vector<std::size_t> frames;
  };

  std::filesystem::path image;
  /// What the image's size was when it was exported; 0 if the file does not say.
  int width = 0;
  int height = 0;
  std::vector<Frame> frames{};
  std::vector<Tag> tags{};
};

/// Throws `FileError`.
AsepriteSheet read_aseprite(Source source);

} // namespace hangtime
