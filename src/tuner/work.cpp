#include "tuner/work.hpp"

#include "formats/paths.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {

void Work::follow_files(bool in_editor) {
  edits.follow_files();
  editor.follow_files(in_editor);
}

bool Work::take_shortcut(const SDL_Keysym& key, bool in_editor) {
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  const bool undo = key.sym == SDLK_z && !shift;
  const bool redo = key.sym == SDLK_y || (key.sym == SDLK_z && shift);
  if (key.sym == SDLK_s) in_editor ? editor.save() : void(edits.save());
  if (undo) in_editor ? editor.act([](Draft& draft) { draft.undo(); }) : edits.undo();
  if (redo) in_editor ? editor.act([](Draft& draft) { draft.redo(); }) : edits.redo();
  return key.sym == SDLK_s || undo || redo;
}

void Work::save_and_quit() {
  std::function<void()> quit = std::exchange(quit_, nullptr);
  if (!editor.save_all() || !edits.save()) return;
  if (has_unsaved()) return ask_before(std::move(quit));
  quit();
}

void Work::lay_out_question() {
  if (quit_) ImGui::OpenPopup("quit");
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5, 0.5});
  if (!ImGui::BeginPopupModal("quit", nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar)) return;
  if (edits.unsaved().empty() && edits.unsaved_in_other() > 0) edits.flip();
  if (has_unsaved_tuning())
    ImGui::TextUnformatted(fmt::format("Tuning {} has unsaved changes.", edits.is_on_b() ? "B" : "A").c_str());
  if (const Draft* draft = editor.first_unsaved())
    ImGui::TextUnformatted((utf8_of(draft->path().filename()) + " has unsaved strokes.").c_str());
  if (gui_button("Save and quit (Enter)") && quit_) save_and_quit();
  ImGui::SameLine();
  if (gui_button("Quit without saving") && quit_) quit_();
  ImGui::SameLine();
  if (gui_button("Stay (Esc)")) stay();
  if (!quit_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

} // namespace hangtime
