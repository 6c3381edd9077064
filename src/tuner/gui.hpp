// The bridge between Dear ImGui and SDL's renderer, in the game's font and colours. ImGui's own
// bridge is not packaged everywhere.
#pragma once

#include "game/context.hpp"
#include "tuner/gui_compat.hpp"

#include <deque>
#include <optional>

namespace hangtime {

/// Of the window beside the level, in pixels of the art.
inline constexpr int side_width = 250;

class Gui {
public:
  explicit Gui(Context& context);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// Queues the event. ImGui looks once a frame, so a click inside one frame is spread over two.
  void handle(const SDL_Event& event);
  [[nodiscard]] bool has_queued_events() const { return !queue_.empty(); }
  void begin_frame(double seconds);
  static void end_frame() { ImGui::Render(); }
  void draw();

private:
  bool follow_finger(const SDL_Event& event);
  void take_events();
  [[nodiscard]] float density() const;

  Context& context_;
  std::string font_file_;
  ImGuiContext* imgui_;
  gui_compat::Textures textures_;
  int generation_ = -1;
  int styled_zoom_ = 0;
  std::deque<SDL_Event> queue_;
  /// A finger's press on the side, held back until it is known to be no swipe.
  std::optional<SDL_Event> touch_;
  bool is_swiping_ = false;
  /// Not yet scrolled by.
  int swiped_ = 0;
};

inline constexpr int gui_fixed_window = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                        ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus;

ImVec4 gui_colour(SDL_Color colour);
/// Wrapped at the window's edge, and never read as a format.
void gui_text(std::string_view text, SDL_Color colour = colours::cream);
bool gui_button(const char* label, bool enabled = true, const char* tip = nullptr);
/// One of a set of buttons, which wraps after `across` of them.
bool gui_choice(const std::string& label, bool is_chosen, std::size_t index, std::size_t across);
/// Goes on from the last widget, and ends at the window's right edge.
bool gui_button_at_right(const char* label, const char* tip);
void gui_tip(std::string_view text);
/// Writes across the last widget, and no further.
void gui_label_last_item(std::string_view text, Align align = Align::middle);

} // namespace hangtime
