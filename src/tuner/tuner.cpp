// The panel as a whole: it hands events to its parts, and lays them out when there is something new.
#include "tuner/tuner.hpp"

#include "formats/disk.hpp"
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
        log_(gameplay.files(), work_.edits, context.notices), tabs_(context, gameplay, work_, timeline_, log_),
        strip_(context, gameplay, timeline_, work_.edits), handles_(gameplay, work_.edits) {}

  [[nodiscard]] bool is_open() const override { return open_; }
  [[nodiscard]] double speed() const override { return timeline_.is_frozen() ? 0 : timeline_.slow_motion(); }

  void toggle() override {
    const bool opens = !open_;
    take_queued_input();
    open_ = opens;
    frames_to_settle_ = settling_frames;
    if (open_) return;
    SDL_StopTextInput();
    work_.editor.release();
    gameplay_.presenter().free_view = {};
  }

  void show_editor() override { tabs_.show(Tabs::Tab::editor); }

  void take_log(const Source& log) override {
    log_.take(log);
    tabs_.show(Tabs::Tab::physics);
    frames_to_settle_ = settling_frames;
  }

  [[nodiscard]] SDL_Rect free_area() const override { return panel_layout(context_).level; }

  void take_queued_input() override {
    // A box takes its text in the frame after the one that is given the keys.
    for (bool is_behind = gui_.has_queued_events(); open_ && is_behind;) {
      is_behind = gui_.has_queued_events();
      work_.follow_files(tabs_.in_editor());
      tabs_.follow_searches(0);
      lay_out(0);
    }
  }

  [[nodiscard]] std::vector<Unsaved> unsaved_work() override { return work_.unsaved(); }

  void restore(const Json& work) override {
    if (work.find("level")) {
      work_.editor.restore(work);
      return show_editor();
    }
    // The level decides which file a value is saved to.
    const std::filesystem::path level = path_from(work["playing"].string());
    if (level != identity_of(gameplay_.files().path_of(Layer::level)) && !is_pipe_or_device(level))
      gameplay_.open(level);
    work_.edits.restore(work);
  }

  bool handle(const SDL_Event& event) override {
    gui_.handle(event);
    frames_to_settle_ = settling_frames;
    if (event.type == SDL_MOUSEBUTTONUP && ImGui::GetIO().WantCaptureMouse) frames_until_keys_ = settling_frames;
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Scancode key = event.key.keysym.scancode;
    const bool in_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (key == SDL_SCANCODE_ESCAPE && in_popup) {
      tabs_.close_popups();
      return true;
    }
    const bool with_control = (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    // Ctrl+S works while typing too. With Alt it is a letter on some keyboards, and in "Save as" it would be a mistake.
    if (with_control && event.key.keysym.sym == SDLK_s && (event.key.keysym.mod & KMOD_ALT) == 0 && !in_popup) {
      take_queued_input();
      work_.save(tabs_.in_editor());
      return true;
    }
    // F1 is no letter, so it can close the panel even while typing.
    if (ImGui::GetIO().WantTextInput || frames_until_keys_ > 0) return key != SDL_SCANCODE_F1;
    return with_control ? take_undo_key(event.key.keysym) : take_key(event.key);
  }

  bool update(double seconds) override {
    work_.follow_files(tabs_.in_editor());
    const bool has_fit = log_.follow();
    const bool has_news = tabs_.follow_searches(seconds) || has_fit;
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
    const SDL_Rect level = gameplay_.presenter().draw_context().view.area;
    context_.canvas.clip(&level);
    tabs_.draw_under_trail();
    timeline_.draw_trail();
    handles_.draw(log_.arc());
    tabs_.draw_over_trail();
    context_.canvas.clip(nullptr);
    strip_.draw(log_.arc());
    gui_.draw();
  }

private:
  /// ImGui needs a few frames to come to rest after a change.
  static constexpr int settling_frames = 4;

  bool take_undo_key(const SDL_Keysym& key) {
    if (key.sym != SDLK_z && key.sym != SDLK_y) return false;
    const bool is_redo = key.sym == SDLK_y || (key.mod & KMOD_SHIFT) != 0;
    if (MapTab* map_tab = tabs_.map_tab_showing()) {
      is_redo ? map_tab->redo() : map_tab->undo();
    } else {
      is_redo ? work_.redo(tabs_.in_editor()) : work_.undo(tabs_.in_editor());
    }
    return true;
  }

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
    const bool closes = tabs_.lay_out(panel_layout(context_).tabs, zoom);
    handles_.lay_out(timeline_.is_frozen() && !tabs_.in_editor(), free_area(), zoom);
    tabs_.follow_edits();
    strip_.lay_out(tabs_.levels());
    tabs_.follow_click();
    Gui::end_frame();
    if (closes) toggle();
  }

  Context& context_;
  Gameplay& gameplay_;
  Gui gui_;
  Work work_;
  Timeline timeline_;
  DroppedLog log_;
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
