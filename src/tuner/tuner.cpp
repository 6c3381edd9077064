// The panel as a whole: its windows, its keys, and what it draws over the level.
#include "tuner/tuner.hpp"

#include "formats/paths.hpp"
#include "tuner/editor_tab.hpp"
#include "tuner/gui.hpp"
#include "tuner/jump_handles.hpp"
#include "tuner/levels_tab.hpp"
#include "tuner/map_tab.hpp"
#include "tuner/overlays.hpp"
#include "tuner/physics_tab.hpp"
#include "tuner/readout.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace hangtime {
namespace {

// In pixels of the art.
constexpr int side_width = 250;
constexpr int strip_height = 100;
constexpr int readout_height = 62;
constexpr int fixed_window = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                             ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus;

class Tuner final : public Panel {
public:
  Tuner(Context& context, Gameplay& gameplay)
      : context_(context), gameplay_(gameplay), gui_(context),
        edits_(gameplay.files(), context.catalogue, context.notices), timeline_(gameplay),
        watch_(context.catalogue, gameplay), ranges_(gameplay, watch_),
        physics_tab_(edits_, gameplay.files(), context.catalogue, context.notices, ranges_),
        levels_tab_(watch_, gameplay, timeline_), handles_(gameplay, edits_), editor_(gameplay, context.notices),
        editor_tab_(editor_, gameplay, levels_tab_), map_tab_(gameplay, context.notices, watch_, ranges_, levels_tab_) {
  }

  [[nodiscard]] bool is_open() const override { return open_; }
  [[nodiscard]] double speed() const override { return timeline_.is_frozen() || quit_ ? 0 : timeline_.slow_motion(); }

  void toggle() override {
    open_ = !open_;
    quit_ = nullptr;
    frames_to_settle_ = settling_frames;
    if (open_) return;
    SDL_StopTextInput();
    editor_.release();
    gameplay_.presenter().free_view = {};
  }

  void show_editor() override { tab_wanted_ = "Edit"; }

  [[nodiscard]] SDL_Rect free_area() const override {
    const SDL_Rect screen = context_.canvas.area();
    const int zoom = context_.canvas.zoom();
    return {0, 0, std::max(screen.w - side_width * zoom, screen.w / 3 + 1),
            std::max(screen.h - strip_height * zoom, screen.h / 3 + 1)};
  }

  void ask_to_quit(std::function<void()> quit) override {
    if (!has_unsaved_tuning() && editor_.first_unsaved() == nullptr) return quit();
    if (!open_) toggle();
    quit_ = std::move(quit);
    frames_to_settle_ = settling_frames;
  }

  bool handle(const SDL_Event& event) override {
    gui_.handle(event);
    frames_to_settle_ = settling_frames;
    if (event.type == SDL_MOUSEBUTTONUP && ImGui::GetIO().WantCaptureMouse) frames_until_keys_ = settling_frames;
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Scancode key = event.key.keysym.scancode;
    if (quit_ && event.key.repeat == 0 && key == SDL_SCANCODE_RETURN) save_and_quit();
    if (key == SDL_SCANCODE_ESCAPE && (quit_ || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))) {
      close_popups_ = !std::exchange(quit_, nullptr);
      return true;
    }
    // F1 is no letter, so it can close the panel even while typing.
    if (ImGui::GetIO().WantTextInput || frames_until_keys_ > 0) return key != SDL_SCANCODE_F1;
    return (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 ? take_shortcut(event.key.keysym) : take_key(event.key);
  }

  bool update(double seconds) override {
    edits_.follow_files();
    editor_.follow_files(editor_showing_);
    const bool answers_changed = watch_.update(seconds);
    const bool range_changed = ranges_.update(map_showing_ ? map_tab_.key_to_mend() : physics_tab_.in_hand());
    // The camera glides on after a freeze, and the jump's handles must go with the level.
    const Vec2 origin = gameplay_.presenter().draw_context().view.origin;
    const Vec2 scrolled = origin - std::exchange(view_origin_, origin);
    const bool moving = speed() > 0 || std::abs(scrolled.x) + std::abs(scrolled.y) > 0.01;
    if (answers_changed || range_changed || moving || gui_.has_queued_events() || ImGui::GetIO().WantTextInput)
      frames_to_settle_ = settling_frames;
    if (frames_to_settle_ == 0) return false;
    --frames_to_settle_;
    frames_until_keys_ = std::max(frames_until_keys_ - 1, 0);

    const auto zoom = static_cast<float>(context_.canvas.zoom());
    gui_.begin_frame(seconds);
    lay_out_side(zoom);
    handles_.lay_out(timeline_.is_frozen() && !quit_ && !editor_showing_, free_area(), zoom);
    editor_.follow_files(editor_showing_);
    editor_tab_.follow_mouse(editor_showing_);
    // A slider may just have moved, and no answer from before that may be shown.
    gameplay_.sync();
    watch_.update(0);
    lay_out_strip(zoom);
    lay_out_quit_question();
    if (!editor_showing_ || editor_.draft() == nullptr) follow_click();
    Gui::end_frame();
    return true;
  }

  void draw() override {
    const SDL_Rect area = free_area();
    context_.canvas.clip(&area);
    if (editor_showing_) editor_tab_.draw();
    if (map_showing_) map_tab_.draw();
    levels_tab_.draw_marks(levels_showing_ || editor_showing_, levels_showing_);
    timeline_.draw_trail();
    handles_.draw();
    overlays_.draw(gameplay_.presenter().draw_context(), gameplay_.playthrough(), gameplay_.presenter().drawn());
    context_.canvas.clip(nullptr);
    const SDL_Rect level = context_.in_art_pixels(area);
    context_.canvas.fill({0, area.h, area.w, context_.canvas.area().h}, colours::night);
    readout_.draw(context_.canvas, context_.sprites.font,
                  {5, level.h + strip_height - readout_height - 3, level.w, readout_height},
                  gameplay_.playthrough().physics(), edits_.notation(*find_tunable("jump.height")));
    gui_.draw();
  }

private:
  /// ImGui needs a few frames to come to rest after a change.
  static constexpr int settling_frames = 4;

  bool take_shortcut(const SDL_Keysym& key) {
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    const bool undo = key.sym == SDLK_z && !shift;
    const bool redo = key.sym == SDLK_y || (key.sym == SDLK_z && shift);
    if (key.sym == SDLK_s) editor_showing_ ? editor_.save() : void(edits_.save());
    if (undo) editor_showing_ ? editor_.act([](Draft& draft) { draft.undo(); }) : edits_.undo();
    if (redo) editor_showing_ ? editor_.act([](Draft& draft) { draft.redo(); }) : edits_.redo();
    return key.sym == SDLK_s || undo || redo;
  }

  /// These go by the letter on the key. A key that the player has bound is theirs.
  bool take_key(const SDL_KeyboardEvent& event) {
    for (const auto& keys : context_.saves.preferences.bindings.keys) {
      if (std::find(keys.begin(), keys.end(), event.keysym.scancode) != keys.end()) return false;
    }
    const SDL_Keycode key = event.keysym.sym;
    if (key == SDLK_COMMA || key == SDLK_PERIOD) timeline_.step(key == SDLK_COMMA ? -1 : 1);
    if (event.repeat != 0) return true;
    if (key == SDLK_f) toggle_freeze();
    if (key == SDLK_j) go_to_last_jump();
    if (key == SDLK_m) timeline_.next_slow_motion();
    if (key == SDLK_b) edits_.flip();
    if (key == SDLK_DELETE && editor_showing_ && editor_.tool == Editor::Tool::objects) editor_.remove_selected();
    return true;
  }

  void toggle_freeze() {
    timeline_.set_frozen(!timeline_.is_frozen());
    context_.controls.forget_presses();
  }

  void go_to_last_jump() {
    if (!timeline_.go_to_last_jump()) context_.notices.say("There is no earlier jump to go back to.");
  }

  void lay_out_side(float zoom) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const auto left = static_cast<float>(free_area().w);
    ImGui::SetNextWindowPos({left, 0});
    ImGui::SetNextWindowSize({screen.x - left, screen.y});
    if (std::exchange(close_popups_, false)) ImGui::SetNextWindowFocus();
    if (ImGui::Begin("side", nullptr, fixed_window) && ImGui::BeginTabBar("tabs")) {
      const auto tab = [wanted = std::exchange(tab_wanted_, {})](const char* name, auto lay_out) {
        if (!ImGui::BeginTabItem(name, nullptr, name == wanted ? ImGuiTabItemFlags_SetSelected : 0)) return false;
        lay_out();
        ImGui::EndTabItem();
        return true;
      };
      tab("Physics", [&] { physics_tab_.lay_out(zoom); });
      levels_showing_ = tab("Levels", [&] { levels_tab_.lay_out(zoom); });
      tab("Overlays", [&] { lay_out_overlays(); });
      editor_showing_ = tab("Edit", [&] {
        editor_.follow_files(true);
        editor_tab_.lay_out(zoom);
      });
      map_showing_ = map_tab_.has_a_map() && tab("Map", [&] { map_tab_.lay_out(); });
      ImGui::EndTabBar();
    }
    ImGui::End();
  }

  void lay_out_overlays() {
    ImGui::Checkbox("collision boxes", &overlays_.boxes);
    ImGui::Checkbox("contacts", &overlays_.contacts);
    ImGui::Checkbox("velocity", &overlays_.velocity);
    ImGui::Checkbox("open coyote and buffer windows", &overlays_.windows);
    ImGui::Checkbox("buttons held", &overlays_.buttons);
    const Player& player = gameplay_.playthrough().state().player;
    gui_text(fmt::format("\nfeet {:.1f}, {:.1f}\nvelocity {:.0f}, {:.0f}", player.position.x, player.position.y,
                         player.whole_velocity().x, player.whole_velocity().y),
             colours::silver);
    gui_text("\nWhite is solid, yellow one-way, red hurts, orange is a ladder and blue is water.", colours::mauve);
  }

  void lay_out_strip(float zoom) {
    const SDL_Rect area = free_area();
    ImGui::SetNextWindowPos({0, static_cast<float>(area.h)});
    ImGui::SetNextWindowSize({static_cast<float>(area.w), strip_height * zoom});
    ImGui::Begin("strip", nullptr, fixed_window | ImGuiWindowFlags_NoBackground);
    if (gui_button(timeline_.is_frozen() ? "Resume###freeze" : "Freeze###freeze", true, "F")) toggle_freeze();
    ImGui::SameLine(45 * zoom);
    if (gui_button("Last jump", true, "J: go back to it, and see it bend as the sliders move")) go_to_last_jump();
    ImGui::SameLine();
    if (gui_button("←", true, "Comma: one tick back")) timeline_.step(-1);
    ImGui::SameLine();
    if (gui_button("→", true, "Full stop: one tick on")) timeline_.step(1);
    ImGui::SameLine();
    if (gui_button(fmt::format("speed 1/{}###slow", 1 / timeline_.slow_motion()).c_str(), true, "M: slow motion"))
      timeline_.next_slow_motion();
    ImGui::SameLine();
    lay_out_scrubber();
    levels_tab_.lay_out_summary(zoom);
    ImGui::End();
  }

  /// The last seconds get most of the bar, because they are what is most often wanted.
  void lay_out_scrubber() {
    const Playthrough& playthrough = gameplay_.playthrough();
    const auto newest = static_cast<double>(playthrough.history().size() - 1);
    const double ticks_back = newest - static_cast<double>(playthrough.cursor());
    auto place = static_cast<float>(1 - std::cbrt(ticks_back / std::max(newest, 1.0)));
    const std::string label =
        ticks_back == 0 ? "now; drag to go back" : fmt::format("{:.2f} s ago", ticks_back * playthrough.physics().dt());
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderFloat("##time", &place, 0, 1, label.c_str(),
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
      timeline_.go_to(static_cast<std::size_t>(std::lround(newest * (1 - std::pow(1 - place, 3)))));
    }
  }

  [[nodiscard]] bool has_unsaved_tuning() const { return !edits_.unsaved().empty() || edits_.unsaved_in_other() > 0; }

  void save_and_quit() {
    std::function<void()> quit = std::exchange(quit_, nullptr);
    if (editor_.save_all() && edits_.save()) ask_to_quit(std::move(quit));
  }

  void lay_out_quit_question() {
    if (quit_) ImGui::OpenPopup("quit");
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5, 0.5});
    if (!ImGui::BeginPopupModal("quit", nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar))
      return;
    if (edits_.unsaved().empty() && edits_.unsaved_in_other() > 0) edits_.flip();
    if (has_unsaved_tuning())
      ImGui::TextUnformatted(fmt::format("Tuning {} has unsaved changes.", edits_.is_on_b() ? "B" : "A").c_str());
    if (const Draft* draft = editor_.first_unsaved())
      ImGui::TextUnformatted((utf8_of(draft->path().filename()) + " has unsaved strokes.").c_str());
    if (gui_button("Save and quit (Enter)") && quit_) save_and_quit();
    ImGui::SameLine();
    if (gui_button("Quit without saving") && quit_) quit_();
    ImGui::SameLine();
    if (gui_button("Stay (Esc)")) quit_ = nullptr;
    if (!quit_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }

  void follow_click() {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsMouseClicked(0) || io.WantCaptureMouse || !ImGui::IsMousePosValid()) return;
    const Vec2 point = gameplay_.presenter().draw_context().view.to_level(
        {static_cast<int>(io.MousePos.x), static_cast<int>(io.MousePos.y)});
    if (map_showing_ && map_tab_.has_a_map()) return map_tab_.pick(point);
    gameplay_.place(point + Vec2{0, gameplay_.playthrough().physics().tuning().player_height / 2});
  }

  Context& context_;
  Gameplay& gameplay_;
  Gui gui_;
  Edits edits_;
  Timeline timeline_;
  LevelWatch watch_;
  RangeWatch ranges_;
  PhysicsTab physics_tab_;
  LevelsTab levels_tab_;
  JumpHandles handles_;
  Editor editor_;
  EditorTab editor_tab_;
  MapTab map_tab_;
  Overlays overlays_;
  Readout readout_;
  std::function<void()> quit_;
  std::string_view tab_wanted_;
  Vec2 view_origin_;
  int frames_to_settle_ = 0;
  /// A click may open a text box, which takes this long to ask for the keys.
  int frames_until_keys_ = 0;
  bool open_ = false;
  bool close_popups_ = false;
  bool levels_showing_ = false;
  bool editor_showing_ = false;
  bool map_showing_ = false;
};

} // namespace

std::unique_ptr<Panel> make_tuner(Context& context, Gameplay& gameplay) {
  return std::make_unique<Tuner>(context, gameplay);
}

} // namespace hangtime
