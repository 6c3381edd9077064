// docs/guide.md builds a controller up in parts. An export can stop at any of them.
#include "export/export.hpp"
#include "export/mechanics.hpp"

#include <array>
#include <stdexcept>

namespace hangtime {
namespace {

struct GuidePart {
  std::string_view name;
  std::string_view adds;
  std::string_view takes_out{};
  /// The later parts go on without it.
  bool is_extra = false;
};

constexpr auto guide_parts = std::to_array<GuidePart>({
    {.name = "the-integrator", .adds = "plain_gravity"},
    {.name = "a-jump-from-height-and-time", .adds = "jump", .takes_out = "plain_gravity"},
    {.name = "why-the-formulas-miss", .adds = "half_tick"},
    {.name = "falling", .adds = "heavy_fall"},
    {.name = "variable-height", .adds = "release_cut"},
    {.name = "terminal-velocity", .adds = "terminal"},
    {.name = "the-four-feels", .adds = "run"},
    {.name = "air-control", .adds = "air"},
    {.name = "bounce", .adds = "bounce", .is_extra = true},
    {.name = "knockback", .adds = "knockback", .is_extra = true},
    {.name = "water", .adds = "water", .is_extra = true},
    {.name = "wind", .adds = "wind", .is_extra = true},
    {.name = "collision", .adds = "solids", .takes_out = "flat_floor"},
    {.name = "coyote-time", .adds = "coyote"},
    {.name = "jump-buffer", .adds = "buffer"},
    {.name = "corner-correction", .adds = "corner"},
    {.name = "ledge-nudge", .adds = "ledge_nudge"},
    {.name = "quicker-turning", .adds = "turn"},
    {.name = "apex-hang", .adds = "hang", .takes_out = "half_tick"},
});

} // namespace

std::vector<std::string_view> guide_part_names() {
  std::vector<std::string_view> names;
  names.reserve(guide_parts.size());
  for (const GuidePart& part : guide_parts) names.push_back(part.name);
  return names;
}

Mechanics mechanics_of_part(std::string_view name) {
  Mechanics mechanics{"part", "flat_floor"};
  for (const GuidePart& part : guide_parts) {
    if (part.is_extra && part.name != name) continue;
    mechanics.insert(part.adds);
    mechanics.erase(part.takes_out);
    if (part.name == name) return mechanics;
  }
  throw std::invalid_argument("the guide has no such part");
}

} // namespace hangtime
