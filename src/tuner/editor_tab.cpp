#include "tuner/editor_tab.hpp"

#include "editor/guides.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "game/new_files.hpp"
#include "hangtime/tiles.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {
namespace {

using Tool = Editor::Tool;

void row_label(std::string_view label, float zoom) {
  gui_text(label, colours::silver);
  ImGui::SameLine(70 * zoom);
  ImGui::SetNextItemWidth(-1);
}

std::optional<std::string> choice_box(std::string_view label, const std::string& chosen,
                                      std::span<const std::string_view> choices, float zoom) {
  std::optional<std::string> picked;
  row_label(label, zoom);
  if (!ImGui::BeginCombo(fmt::format("##{}", label).c_str(), chosen.c_str())) return picked;
  for (const std::string_view choice : choices) {
    if (ImGui::Selectable(std::string{choice}.c_str(), choice == chosen)) picked = choice;
  }
  ImGui::EndCombo();
  return picked;
}

/// Without the quotes and brackets that only JSON wants.
std::string as_typed(const std::string& json) {
  JsonDocument document{{"value", json}};
  const auto plain = [](const Json& value) {
    return std::string{value.is(Json::Type::string) ? value.string() : value.spelling()};
  };
  if (!document.root().is(Json::Type::array)) return plain(document.root());
  std::string text;
  for (const Json item : document.root()) text += (text.empty() ? "" : ", ") + plain(item);
  return text;
}

std::string as_json(std::string_view typed, bool is_pair) {
  if (const std::size_t comma = typed.find(','); is_pair && comma != std::string_view::npos)
    return fmt::format("[{}, {}]", as_json(typed.substr(0, comma), false), as_json(typed.substr(comma + 1), false));
  std::string_view rest = trimmed(typed);
  const std::optional<double> number = take_number(rest);
  return number && rest.empty() ? number_text(*number) : json_string(trimmed(typed));
}

} // namespace

void EditorTab::lay_out(float zoom) {
  if (game_row()) editor_.follow_files(true);
  if (editor_.draft() == nullptr) return gui_text("Not edited here: " + editor_.refusal(), colours::silver);
  file_rows();
  if (!editor_.draft()->error().empty()) {
    gui_text(editor_.draft()->error(), colours::orange);
    return gui_text("This version has an error, so it cannot be drawn on. Step past it with Undo or Redo, or save it "
                    "and correct it in a text editor.",
                    colours::silver);
  }
  levels_.lay_out_verdict();
  ImGui::Separator();
  tool_row();
  gui_begin_list("tools", 45 * zoom);
  if (editor_.tool == Tool::objects) object_palette();
  if (editor_.tool == Tool::brush || editor_.tool == Tool::rectangle) tile_palette();
  if (editor_.tool == Tool::player) gui_text("Click in the level to put the player there.", colours::mauve);
  if (const auto index = editor_.selected(); index && editor_.tool == Tool::objects) {
    object_keys(*index, zoom);
  } else {
    level_keys(zoom);
    size_rows(zoom);
  }
  levels_.lay_out_reason();
  gui_end_list();
  ImGui::Separator();
  ImGui::Checkbox("grid", &shows_grid_);
  ImGui::SameLine();
  ImGui::Checkbox("jump arc", &shows_jump_);
  gui_tip("A held jump at top speed, from the pointer");
  ImGui::SameLine();
  levels_.lay_out_reach();
  const CellRange cell = tiles_touching(point_box(pointer_.value_or(Vec2{})));
  const Tile tile = gameplay_.playthrough().level().tile(cell.left, cell.top);
  gui_text(pointer_ ? fmt::format("tile {},{}: {}", cell.left, cell.top, tile_kind(tile).name) : "", colours::cream);
  gui_text("Right drag pans. The wheel zooms out.", colours::mauve);
}

bool EditorTab::game_row() {
  LiveFiles& files = gameplay_.files();
  if (files.game().is_shipped()) return false;
  const bool adds_new = gui_button("Add a new level", true, "At the end of this game");
  const bool is_outside = files.level_in_game() == nullptr;
  if (is_outside) ImGui::SameLine();
  const bool adds_this = is_outside && gui_button("Add this one", true, "It is not one of this game's levels yet");
  ImGui::Separator();
  if (!adds_new && !adds_this) return false;
  try {
    const std::filesystem::path level = adds_new ? add_new_level(files.game().file()) : files.path_of(Layer::level);
    if (adds_this) add_level(files.game().file(), level, files.level_choice());
    files.reload_game();
    if (adds_new) gameplay_.open(level);
    notices_.say("Added " + utf8_of(level.filename()) + " to " + files.game().file().title, colours::lime);
    return true;
  } catch (const FileError& error) {
    notices_.warn("Not added: " + error.problems().back().text());
    return false;
  }
}

void EditorTab::file_rows() {
  const Draft& draft = *editor_.draft();
  if (gui_button(draft.is_unsaved() ? "Save level###save" : "Saved###save", draft.is_unsaved(), "Ctrl+S"))
    editor_.save();
  ImGui::SameLine(ImGui::GetWindowWidth() * 0.27F);
  if (gui_button("Undo", draft.can_undo(), "Ctrl+Z")) editor_.act([](Draft& it) { it.undo(); });
  ImGui::SameLine();
  if (gui_button("Redo", draft.can_redo(), "Ctrl+Y")) editor_.act([](Draft& it) { it.redo(); });
  ImGui::SameLine();
  gui_text(utf8_of(draft.path().filename()), draft.is_unsaved() ? colours::yellow : colours::mauve);
  if (!draft.is_in_conflict()) return;
  gui_text("The file was changed too, and the two cannot be merged.", colours::orange);
  if (gui_button("Keep mine", true, "Undo brings the file's text back")) editor_.act([](Draft& it) { it.keep_mine(); });
  ImGui::SameLine();
  if (gui_button("Take the file's", true, "Undo brings yours back")) editor_.act([](Draft& it) { it.take_theirs(); });
}

void EditorTab::tool_row() {
  constexpr std::array names{"Brush", "Rectangle", "Objects", "Player"};
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto tool = static_cast<Tool>(index);
    if (gui_choice(names[index], editor_.tool == tool, index, names.size())) editor_.tool = tool;
  }
  ImGui::Separator();
}

void EditorTab::tile_palette() {
  for (std::size_t index = 0; index < tile_kinds.size(); ++index) {
    const TileKind& kind = tile_kinds[index];
    if (gui_choice(kind.tile == Tile::empty ? "erase" : std::string{kind.name}, editor_.tile == kind.tile, index, 3))
      editor_.tile = kind.tile;
  }
}

void EditorTab::object_palette() {
  for (std::size_t index = 0; index < object_types().size(); ++index) {
    // The zones come last here, since a tile mostly serves for them.
    const ObjectType& type = object_types()[object_types().size() - 1 - index];
    if (gui_choice(std::string{type.name}, editor_.placing == &type, index, 4))
      editor_.placing = editor_.placing == &type ? nullptr : &type;
  }
  gui_text(editor_.placing != nullptr ? "Click in the level to place it."
                                      : "Choose one to add, or drag one in the level.",
           colours::mauve);
}

void EditorTab::object_keys(std::size_t index, float zoom) {
  const WrittenObject object = editor_.objects()[index];
  ImGui::Separator();
  gui_text(object.type->name, colours::yellow);
  ImGui::SameLine(70 * zoom);
  if (gui_button("Remove", true, "Delete")) return editor_.remove_selected();
  const auto set = [&](std::string_view key, const std::string& json) {
    editor_.change([&](LevelText& text) { text.set(index, key, json); });
  };
  ImGui::PushID(static_cast<int>(index));
  text_box("at", as_typed(tile_point_text(object.at)), zoom,
           [&](LevelText& text, const std::string& typed) { text.set(index, "at", as_json(typed, true)); });
  for (const ObjectKey& key : object.type->keys) {
    const std::string value = as_typed(object.values.at(key.name));
    if (key.usual == "false") {
      row_label(key.name, zoom);
      bool is_on = value == "true";
      if (ImGui::Checkbox(fmt::format("##{}", key.name).c_str(), &is_on)) set(key.name, is_on ? "true" : "false");
    } else if (!key.choices.empty()) {
      if (const auto picked = choice_box(key.name, value, key.choices, zoom)) set(key.name, json_string(*picked));
    } else {
      text_box(key.name, value, zoom, [&](LevelText& text, const std::string& typed) {
        text.set(index, key.name, key.name == "text" ? json_string(typed) : as_json(typed, key.usual.starts_with('[')));
      });
    }
  }
  ImGui::PopID();
}

void EditorTab::level_keys(float zoom) {
  const SharedLevel file = editor_.draft()->level();
  const auto set = [&](std::string_view key, const std::string& json) {
    editor_.change([&](LevelText& text) { text.set(key, json); });
  };
  ImGui::Separator();
  text_box("name", file->name, zoom,
           [](LevelText& text, const std::string& typed) { text.set("name", json_string(typed)); });
  const std::string theme{theme_names[static_cast<std::size_t>(file->art.theme)]};
  if (const auto picked = choice_box("theme", theme, theme_names, zoom)) set("theme", json_string(*picked));
  const std::string sky{sky_names[static_cast<std::size_t>(file->art.sky)]};
  if (const auto picked = choice_box("sky", sky, sky_names, zoom)) set("sky", json_string(*picked));
  text_box("par", number_text(file->par), zoom,
           [](LevelText& text, const std::string& typed) { text.set("par", as_json(typed, false)); });
}

void EditorTab::size_rows(float zoom) {
  const LevelPlan& plan = editor_.draft()->level()->level.plan();
  const std::string size = fmt::format("{} by {}", plan.columns, plan.rows);
  for (const int way : {1, -1}) {
    ImGui::PushID(way);
    gui_text(way > 0 ? "grow" : "cut", colours::silver);
    ImGui::SameLine(70 * zoom);
    for (const auto& [side, label] :
         {std::pair{Side::left, "left"}, {Side::right, "right"}, {Side::top, "top"}, {Side::bottom, "bottom"}}) {
      const int count = way * (ImGui::GetIO().KeyShift ? 8 : 1);
      if (gui_button(label, true, "By a tile, or by eight with Shift"))
        editor_.change([count, where = side](LevelText& text) { text.grow(where, count); });
      ImGui::SameLine();
    }
    gui_text(way > 0 ? size : "", colours::mauve);
    ImGui::PopID();
  }
}

void EditorTab::text_box(std::string_view label, const std::string& text, float zoom,
                         const std::function<void(LevelText&, const std::string&)>& put) {
  // The level may refuse what is typed, or spell it otherwise, so the active box has a text of its own.
  std::vector<char> idle{text.begin(), text.end()};
  idle.resize(text.size() + 512);
  std::vector<char>& buffer = typing_in_ == label ? typed_ : idle;
  row_label(label, zoom);
  const bool is_edited = ImGui::InputText(fmt::format("##{}", label).c_str(), buffer.data(), buffer.size(),
                                          ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemActivated()) {
    editor_.stop_typing();
    typing_in_ = label;
    before_typing_ = text;
    typed_ = std::vector{buffer};
  }
  if (typing_in_ != label) return;
  if (is_edited) {
    editor_.type([&](LevelText& level) {
      if (typed_.data() != before_typing_) put(level, typed_.data());
    });
  }
  if (ImGui::IsItemActive()) return;
  typing_in_.clear();
  editor_.stop_typing();
}

void EditorTab::follow_mouse(bool is_showing) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_held = editor_.is_pressed() || is_panning_;
  pointer_.reset();
  if (!is_showing) {
    gameplay_.presenter().free_view = {};
    editor_.stop_typing();
  }
  if (is_showing && ImGui::IsMousePosValid() && (!io.WantCaptureMouse || is_held)) {
    pointer_ = gameplay_.presenter().draw_context().view.to_level(
        {static_cast<int>(io.MousePos.x), static_cast<int>(io.MousePos.y)});
    if (!is_held && !gameplay_.presenter().draw_context().view.visible().contains(*pointer_)) pointer_.reset();
  }
  if (editor_.is_pressed() && !(pointer_ && ImGui::IsMouseDown(0))) editor_.release();
  is_panning_ = pointer_ && (ImGui::IsMouseDown(1) || ImGui::IsMouseDown(2));
  // Whoever moves the player wants to see them.
  if (!gameplay_.playthrough().state().held.empty()) gameplay_.presenter().free_view.middle.reset();
  if (!pointer_) return;
  if (ImGui::IsMouseClicked(0)) editor_.press(*pointer_);
  if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) editor_.drag(*pointer_);
  move_view(*pointer_);
}

void EditorTab::move_view(Vec2 under_pointer) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!is_panning_ && io.MouseWheel == 0) return;
  Presenter::FreeView& free = gameplay_.presenter().free_view;
  const View view = gameplay_.presenter().draw_context().view;
  const double before = free.scale;
  if (io.MouseWheel != 0) free.scale = std::clamp(before * (io.MouseWheel > 0 ? 2 : 0.5), 0.125, 1.0);
  Vec2 middle = under_pointer + (view.visible().middle() - under_pointer) * (before / free.scale);
  if (is_panning_) middle = middle - Vec2{io.MouseDelta.x, io.MouseDelta.y} * (1 / view.scale);
  const Box level = gameplay_.playthrough().level().bounds();
  free.middle = Vec2{std::clamp(middle.x, 0.0, level.right), std::clamp(middle.y, 0.0, level.bottom)};
}

void EditorTab::draw() const {
  if (editor_.draft() == nullptr) return;
  const DrawContext context = gameplay_.presenter().draw_context();
  if (shows_grid_) draw_grid(context, gameplay_.playthrough().level().bounds());
  draw_tool(context, editor_, pointer_);
  if (!shows_jump_ || !pointer_) return;
  const Vec2 feet{pointer_->x, (std::floor(pointer_->y / tile_size) + 1) * tile_size};
  draw_jump_from(context, gameplay_.playthrough().physics(), feet);
}

} // namespace hangtime
