// Makes a map's pictures ready to be copied to the screen as they are.
#pragma once

#include "formats/art.hpp"

#include <SDL.h>

namespace hangtime {

/// Enlarging repeats pixels, which keeps pixel art crisp; shrinking averages them.
std::vector<Argb> resampled(const Image& image, const Frame& frame, SpriteRef use, SDL_Point size);
/// Turns a picture into one `pass` of its layer's blend: `SDL_BLENDMODE_MOD`, and after it `SDL_BLENDMODE_ADD`.
void bake_blend(std::vector<Argb>& pixels, const ArtLayer& layer, double opacity, SDL_BlendMode pass);

} // namespace hangtime
