#include "formats/standard_physics.hpp"

#include "formats/physics_file.hpp"

namespace hangtime {
namespace {

// Where it differs from the built-in values. The file itself will not do, since it is there to be edited.
constexpr const char* standard_physics_text = R"({
  "jump": {"height": 104, "time_to_apex": 0.36, "coyote_time": 0.1, "buffer_time": 0.1, "corner_correction": 10,
           "ledge_nudge": 4, "nudge_one_way": true, "keep_carry": true, "apex_speed": 80, "apex_gravity_scale": 0.5},
  "fall": {"gravity_scale": 1.5, "max_speed": 704, "fast_scale": 1.4},
  "run": {"max_speed": 304, "acceleration": 3400, "friction": 3800, "air_friction": 1100, "turn_scale": 1.6},
  "wall": {"slide_speed": 130, "reach": 6, "jump_speed": 380, "lock_time": 0.22, "floor_clearance": 16},
  "dash": {"end_speed": 340},
  "conveyor": {"speed": 128},
  "ladder": {"speed": 170},
  "water": {"gravity_scale": 0.2, "stroke_speed": 380, "bank_height": 40},
  "bounce": {"pad": 0.95},
  "knockback": {"x": 520, "y": 340},
  "stomp": {"height": 64}
})";

} // namespace

const Settings& standard_physics() {
  static const Settings standard = [] {
    Settings all = settings_of(tuning_of(read_physics(Source{"the standard physics", standard_physics_text}).settings));
    std::erase_if(all, [](const auto& setting) { return setting.first->key.starts_with("camera."); });
    return all;
  }();
  return standard;
}

} // namespace hangtime
