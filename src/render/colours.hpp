// The colours of assets/source/palette.txt that code draws with.
#pragma once

#include <SDL.h>

namespace hangtime::colours {

inline constexpr SDL_Color ink{0x1a, 0x14, 0x28, 255};
inline constexpr SDL_Color night{0x27, 0x20, 0x40, 255};
inline constexpr SDL_Color dusk{0x3d, 0x32, 0x59, 255};
inline constexpr SDL_Color violet{0x5c, 0x4a, 0x7d, 255};
inline constexpr SDL_Color mauve{0x8a, 0x6a, 0x9e, 255};
inline constexpr SDL_Color rose{0xc9, 0x8a, 0xa6, 255};
inline constexpr SDL_Color cream{0xff, 0xf1, 0xd6, 255};
inline constexpr SDL_Color white{0xff, 0xff, 0xff, 255};
inline constexpr SDL_Color wine{0x9c, 0x2d, 0x4e, 255};
inline constexpr SDL_Color red{0xe8, 0x48, 0x5a, 255};
inline constexpr SDL_Color orange{0xf5, 0x8b, 0x3c, 255};
inline constexpr SDL_Color yellow{0xff, 0xd3, 0x5c, 255};
inline constexpr SDL_Color lime{0xb2, 0xe0, 0x66, 255};
inline constexpr SDL_Color deep{0x24, 0x55, 0x7f, 255};
inline constexpr SDL_Color blue{0x35, 0x89, 0xb5, 255};
inline constexpr SDL_Color sky{0x62, 0xc4, 0xdc, 255};
inline constexpr SDL_Color frost{0xb5, 0xec, 0xf0, 255};
inline constexpr SDL_Color silver{0xb4, 0xbf, 0xd4, 255};

constexpr SDL_Color faded(SDL_Color colour, double opacity) {
  colour.a = static_cast<Uint8>(opacity <= 0 ? 0 : colour.a * (opacity < 1 ? opacity : 1));
  return colour;
}

} // namespace hangtime::colours
