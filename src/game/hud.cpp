#include "game/hud.hpp"

#include "hangtime/step.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace hangtime {
namespace {

std::string override_text(const LiveFiles& files, const Tunable& tunable, double value) {
  if (tunable.key.ends_with(".enabled"))
    return fmt::format("{} {}", tunable.key.substr(0, tunable.key.find('.')), value != 0 ? "on" : "off");
  return fmt::format("{} {}", tunable.key, files.text_of(tunable, value, Layer::level));
}

} // namespace

void Hud::show_controls() {
  controls_seconds_left_ = 4;
  has_moved_ = false;
  written_for_.first = -1;
}

void Hud::rewrite() {
  const LiveFiles& files = gameplay_.files();
  const Layers& layers = files.layers();
  std::vector<std::string> overrides;
  for (const auto& [tunable, value] : layers[Layer::level]) {
    const bool in_effect = layers.origin(*tunable) == Layer::level && value != layers.value(*tunable, Layer::preset);
    if (in_effect) overrides.push_back(override_text(files, *tunable, value));
  }
  constexpr std::size_t most_named = 3;
  if (overrides.size() > most_named) overrides = {fmt::format("{} physics values", overrides.size())};
  physics_line_ = files.preset().empty() ? "no preset" : "preset " + files.preset();
  if (!overrides.empty()) physics_line_ += fmt::format("  ·  this level sets {}", fmt::join(overrides, ", "));
  const Physics& physics = gameplay_.playthrough().physics();
  controls_line_ = context_.prompts().controls_line(has_dash_, physics.top_speed() > physics.tuning().run_max_speed,
                                                    files.game().file().has_panel);
}

void Hud::update(double seconds) {
  const std::pair now{gameplay_.files().revision(), context_.pad_in_use()};
  const Playthrough& playthrough = gameplay_.playthrough();
  const bool has_dash = has_ability(playthrough.physics(), playthrough.state(), Ability::dash);
  const bool dash_changed = std::exchange(has_dash_, has_dash) != has_dash;
  if (std::exchange(written_for_, now) != now || dash_changed) rewrite();
  has_moved_ = has_moved_ || !gameplay_.playthrough().state().held.empty();
  if (has_moved_) controls_seconds_left_ -= seconds;
}

void Hud::draw(const SDL_Rect& area) const {
  if (!context_.shows_hints) return;
  Canvas& canvas = context_.canvas;
  const Font& font = context_.sprites.font;
  const auto tag = [&](std::string_view text, int x, int y, SDL_Color colour, Align align) {
    const int width = font.width(text) + 10;
    const int left = align == Align::right ? x - width : x;
    draw_plate(canvas, {left, area.y + y, width, 14}, colours::night);
    font.draw(canvas, text, {left + 5, area.y + y}, {colour});
    return width + 2;
  };
  const int left = area.x + 4;
  const int name_width = tag(gameplay_.playthrough().file()->name, left, 4, colours::white, Align::left);
  const bool fits_beside = name_width + font.width(physics_line_) < area.w - 110;
  // On a phone the panel can leave less room than the line needs.
  if (shows_physics() && font.width(physics_line_) + 14 <= area.w)
    tag(physics_line_, left + (fits_beside ? name_width : 0), fits_beside ? 4 : 20,
        gameplay_.files().preset().empty() ? colours::mauve : colours::yellow, Align::left);

  std::array<char, 24> buffer{};
  const Result& result = gameplay_.result();
  int right = area.x + area.w - 4;
  right -= tag(clock_text(result.seconds, buffer), right, 4,
               result.category == Category::standard ? colours::white : colours::mauve, Align::right);
  if (const std::size_t gems = gameplay_.playthrough().level().gem_count(); gems > 0) {
    const auto written = fmt::format_to_n(buffer.data(), buffer.size(), "◆ {}/{}", result.gems, gems);
    tag({buffer.data(), std::min(written.size, buffer.size())}, right, 4, colours::yellow, Align::right);
  }
}

void Hud::draw_controls(const SDL_Rect& area) const {
  // They would hide part of a dial room, which says them on its console.
  if (controls_seconds_left_ <= 0 || !gameplay_.dial_room().dials().empty()) return;
  const Font& font = context_.sprites.font;
  const SDL_Point size = font.measure(controls_line_, area.w - 24);
  const int top =
      gameplay_.presenter().player_is_low() ? area.y + area.h / 3 - size.y - 8 : area.y + area.h - size.y - 9;
  const SDL_Rect plate{area.x + (area.w - size.x) / 2 - 8, top, size.x + 16, size.y + 5};
  draw_plate(context_.canvas, plate);
  font.draw_wrapped(context_.canvas, controls_line_, {plate.x + 8, plate.y + 2}, area.w - 24);
}

} // namespace hangtime
