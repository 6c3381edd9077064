// The panel as a whole: it hands events to its parts, and lays them out when there is something new.
#include "tuner/tuner.hpp"

#include "tuner/gui.hpp"
#include "tuner/jump_handles.hpp"
#include "tuner/strip.hpp"
#include "tuner/tabs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

class Tuner final : public Panel {
public:
  Tuner(Context& context, Gameplay& gameplay)
      : context_(context), gameplay_(gameplay), gui_(context), work_(context, gameplay), timeline_(gameplay),
        tabs_(context, gameplay, work_, timeline_), strip_(context, gameplay, timeline_, work_.edits),
        handles_(gameplay, work_.edits) {}

  [[nodiscard]] bool is_open() const override { return open_; }
  [[nodiscard]] double speed() const override {
    return timeline_.is_frozen() || work_.is_asking() ? 0 : timeline_.slow_motion();
  }

  void toggle() override {
    open_ = !open_;
    work_.stay();
    frames_to_settle_ = settling_frames;
    if (open_) return;
    SDL_StopTextInput();
    work_.editor.release();
    gameplay_.presenter().free_view = {};
  }

  void show_editor() override { tabs_.show(Tabs::Tab::editor); }

  [[nodiscard]] SDL_Rect free_area() const override {
    const SDL_Rect screen = context_.canvas.area();
    const int zoom = context_.canvas.zoom();
    return {0, 0, std::max(screen.w - side_width * zoom, screen.w / 3 + 1),
            std::max(screen.h - Strip::height * zoom, screen.h / 3 + 1)};
  }

  void ask_to_quit(std::function<void()> quit) override {
    if (!work_.has_unsaved()) return quit();
    if (!open_) toggle();
    work_.ask_before(std::move(quit));
    frames_to_settle_ = settling_frames;
  }

  bool handle(const SDL_Event& event) override {
    gui_.handle(event);
    frames_to_settle_ = settling_frames;
    if (event.type == SDL_MOUSEBUTTONUP && ImGui::GetIO().WantCaptureMouse) frames_until_keys_ = settling_frames;
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Scancode key = event.key.keysym.scancode;
    if (work_.is_asking() && event.key.repeat == 0 && key == SDL_SCANCODE_RETURN) work_.save_and_quit();
    if (key == SDL_SCANCODE_ESCAPE && (work_.is_asking() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))) {
      if (!work_.is_asking()) tabs_.close_popups();
      work_.stay();
      return true;
    }
    // F1 is no letter, so it can close the panel even while typing.
    if (ImGui::GetIO().WantTextInput || frames_until_keys_ > 0) return key != SDL_SCANCODE_F1;
    const bool with_control = (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    return with_control ? work_.take_shortcut(event.key.keysym, tabs_.in_editor()) : take_key(event.key);
  }

  bool update(double seconds) override {
    work_.follow_files(tabs_.in_editor());
    const bool has_news = tabs_.follow_searches(seconds);
    // The camera glides on after a freeze, and the jump's handles must go with the level.
    const Vec2 origin = gameplay_.presenter().draw_context().view.origin;
    const Vec2 scrolled = origin - std::exchange(view_origin_, origin);
    const bool moving = speed() > 0 || std::abs(scrolled.x) + std::abs(scrolled.y) > 0.01;
    if (has_news || moving || gui_.has_queued_events() || ImGui::GetIO().WantTextInput)
      frames_to_settle_ = settling_frames;
    if (frames_to_settle_ == 0) return false;
    --frames_to_settle_;
    frames_until_keys_ = std::max(frames_until_keys_ - 1, 0);
    lay_out(seconds);
    return true;
  }

  void draw() override {
    const SDL_Rect area = free_area();
    context_.canvas.clip(&area);
    tabs_.draw_under_trail();
    timeline_.draw_trail();
    handles_.draw();
    tabs_.draw_over_trail();
    context_.canvas.clip(nullptr);
    strip_.draw(area);
    gui_.draw();
  }

private:
  /// ImGui needs a few frames to come to rest after a change.
  static constexpr int settling_frames = 4;

  /// These go by the letter on the key. A key that the player has bound is theirs.
  bool take_key(const SDL_KeyboardEvent& event) {
    for (const auto& keys : context_.saves.preferences.bindings.keys) {
      if (std::find(keys.begin(), keys.end(), event.keysym.scancode) != keys.end()) return false;
    }
    strip_.take_key(event);
    if (event.repeat != 0) return true;
    const SDL_Keycode key = event.keysym.sym;
    if (key == SDLK_b) work_.edits.flip();
    if (key == SDLK_DELETE && tabs_.in_editor() && work_.editor.tool == Editor::Tool::objects)
      work_.editor.remove_selected();
    return true;
  }

  void lay_out(double seconds) {
    const auto zoom = static_cast<float>(context_.canvas.zoom());
    gui_.begin_frame(seconds);
    const bool closes = tabs_.lay_out(free_area(), zoom);
    handles_.lay_out(timeline_.is_frozen() && !work_.is_asking() && !tabs_.in_editor(), free_area(), zoom);
    tabs_.follow_edits();
    strip_.lay_out(free_area(), tabs_.levels());
    work_.lay_out_question();
    tabs_.follow_click();
    Gui::end_frame();
    if (closes) toggle();
  }

  Context& context_;
  Gameplay& gameplay_;
  Gui gui_;
  Work work_;
  Timeline timeline_;
  Tabs tabs_;
  Strip strip_;
  JumpHandles handles_;
  Vec2 view_origin_;
  int frames_to_settle_ = 0;
  /// A click may open a text box, which takes this long to ask for the keys.
  int frames_until_keys_ = 0;
  bool open_ = false;
};

} // namespace

std::unique_ptr<Panel> make_tuner(Context& context, Gameplay& gameplay) {
  return std::make_unique<Tuner>(context, gameplay);
}

} // namespace hangtime
