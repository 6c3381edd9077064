#include "tuner/gui.hpp"

#include "formats/disk.hpp"
#include "platform/folders.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

constexpr std::array<std::pair<int, SDL_Keycode>, 17> editing_keys{{{ImGuiKey_Tab, SDLK_TAB},
                                                                    {ImGuiKey_LeftArrow, SDLK_LEFT},
                                                                    {ImGuiKey_RightArrow, SDLK_RIGHT},
                                                                    {ImGuiKey_Home, SDLK_HOME},
                                                                    {ImGuiKey_End, SDLK_END},
                                                                    {ImGuiKey_Delete, SDLK_DELETE},
                                                                    {ImGuiKey_Backspace, SDLK_BACKSPACE},
                                                                    {ImGuiKey_Enter, SDLK_RETURN},
                                                                    {ImGuiKey_Enter, SDLK_KP_ENTER},
                                                                    {ImGuiKey_Escape, SDLK_ESCAPE},
                                                                    {ImGuiKey_A, SDLK_a},
                                                                    {ImGuiKey_C, SDLK_c},
                                                                    {ImGuiKey_V, SDLK_v},
                                                                    {ImGuiKey_X, SDLK_x},
                                                                    {ImGuiKey_Y, SDLK_y},
                                                                    {ImGuiKey_Z, SDLK_z},
                                                                    {ImGuiKey_Insert, SDLK_INSERT}}};

void pass_key(const SDL_KeyboardEvent& event) {
  gui_compat::set_modifiers((event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (event.keysym.mod & KMOD_SHIFT) != 0);
  for (const auto& [key, symbol] : editing_keys) {
    if (symbol == event.keysym.sym) gui_compat::set_key(key, event.type == SDL_KEYDOWN);
  }
}

void apply_style(int zoom, bool for_fingers) {
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
  style.WindowPadding = {5, 4};
  style.FramePadding = {3, 0.5F};
  style.ItemSpacing = style.ItemInnerSpacing = {3, 2};
  style.ScrollbarSize = style.GrabMinSize = 4;
  style.ScrollbarRounding = style.TabRounding = style.LogSliderDeadzone = 0;
  if (for_fingers) {
    style.WindowPadding.y = 3;
    style.FramePadding.y = 7;
    style.SelectableTextAlign.y = 0.5F;
  }
  style.ScaleAllSizes(static_cast<float>(zoom));
  style.WindowBorderSize = style.PopupBorderSize = static_cast<float>(zoom);
  style.AntiAliasedLines = style.AntiAliasedFill = false;
  gui_compat::set_font_scale(static_cast<float>(zoom));

  const auto paint = [&](SDL_Color colour, std::initializer_list<int> parts) {
    for (const int part : parts) style.Colors[part] = gui_colour(colour);
  };
  paint(colours::cream, {ImGuiCol_Text});
  paint(colours::night, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(colours::ink, {ImGuiCol_FrameBg, ImGuiCol_Tab});
  paint(colours::dusk,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_TitleBgActive});
  paint(colours::violet, {ImGuiCol_Border, ImGuiCol_Button, gui_compat::selected_tab, ImGuiCol_HeaderHovered,
                          ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(colours::mauve, {ImGuiCol_TextDisabled, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_TabHovered,
                         ImGuiCol_ScrollbarGrab});
  paint(colours::faded(colours::blue, 0.6), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(colours::yellow, {ImGuiCol_CheckMark, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(colours::faded(colours::ink, 0.5), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

Gui::Gui(Context& context)
    : context_(context), font_file_(read_bytes(context.catalogue.art_folder() / "font.ttf")),
      imgui_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigMacOSXBehaviors = false; // Cmd is passed on as Ctrl, and must not be swapped again.
  static constexpr std::array<ImWchar, 5> latin_and_symbols{' ', 0x27FF, 0xFFFD, 0xFFFD, 0};
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = config.OversampleV = 1;
  config.PixelSnapH = true;
  io.Fonts->AddFontFromMemoryTTF(font_file_.data(), static_cast<int>(font_file_.size()), Font::line_height, &config,
                                 latin_and_symbols.data());
  gui_compat::set_up();
}

Gui::~Gui() { ImGui::DestroyContext(imgui_); }

float Gui::density() const {
  int window_width = 0;
  SDL_GetWindowSize(context_.window.handle(), &window_width, nullptr);
  return static_cast<float>(context_.canvas.area().w) / static_cast<float>(std::max(window_width, 1));
}

/// A finger has no wheel, so moving it up or down scrolls. Returns whether the event is dealt with.
bool Gui::follow_finger(const SDL_Event& event) {
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.which == SDL_TOUCH_MOUSEID) {
    const SDL_Rect tabs = panel_layout(context_).tabs;
    const bool is_on_tabs = static_cast<float>(event.button.x) * density() >= static_cast<float>(tabs.x) &&
                            static_cast<float>(event.button.y) * density() >= static_cast<float>(tabs.y);
    if (is_on_tabs || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) touch_ = event;
    is_swiping_ = false;
    return touch_.has_value();
  }
  if (!touch_ || (event.type != SDL_MOUSEMOTION && event.type != SDL_MOUSEBUTTONUP)) return false;
  if (event.type == SDL_MOUSEMOTION) {
    constexpr int tremble = 8;
    const int across = std::abs(event.motion.x - touch_->button.x);
    const int down = event.motion.y - touch_->button.y;
    if (!is_swiping_ && std::max(across, std::abs(down)) < tremble) return true;
    is_swiping_ = is_swiping_ || std::abs(down) > across;
    if (is_swiping_) {
      swiped_ += down;
      touch_->button.y = event.motion.y;
      return true;
    }
  }
  if (!is_swiping_) queue_.push_back(*touch_);
  touch_.reset();
  return false;
}

void Gui::handle(const SDL_Event& event) {
  if (follow_finger(event)) return;
  const bool key = (event.type == SDL_KEYDOWN && event.key.repeat == 0) || event.type == SDL_KEYUP;
  // Keys that steer the player are no business of the panel's, and would only hold up its queue.
  const bool modifier =
      key && event.key.keysym.scancode >= SDL_SCANCODE_LCTRL && event.key.keysym.scancode <= SDL_SCANCODE_RGUI;
  const bool mouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
  if (mouse || modifier || event.type == SDL_TEXTINPUT || event.type == SDL_KEYUP ||
      (key && ImGui::GetIO().WantTextInput))
    queue_.push_back(event);
  // A lifted finger points at nothing, or a tip would stay up.
  if (event.type == SDL_MOUSEBUTTONUP && event.button.which == SDL_TOUCH_MOUSEID) {
    SDL_Event away{.type = SDL_MOUSEMOTION};
    away.motion.x = away.motion.y = -1'000'000; // So far off that ImGui takes it for no pointer.
    queue_.push_back(away);
  }
}

void Gui::take_events() {
  ImGuiIO& io = ImGui::GetIO();
  const float scale = density();
  const auto notch = static_cast<float>(5 * Font::line_height * context_.canvas.zoom());
  if (swiped_ != 0) gui_compat::turn_wheel(static_cast<float>(std::exchange(swiped_, 0)) * scale / notch);
  for (bool first = true; !queue_.empty(); first = false) {
    const SDL_Event event = queue_.front();
    const bool is_click = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if ((is_click || event.type == SDL_KEYDOWN) && !first) return;
    queue_.pop_front();
    if (event.type == SDL_MOUSEMOTION)
      gui_compat::set_mouse_position(static_cast<float>(event.motion.x) * scale,
                                     static_cast<float>(event.motion.y) * scale);
    if (event.type == SDL_MOUSEWHEEL) gui_compat::turn_wheel(static_cast<float>(event.wheel.y));
    if (event.type == SDL_TEXTINPUT) io.AddInputCharactersUTF8(event.text.text);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) pass_key(event.key);
    constexpr std::array buttons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    for (int button = 0; is_click && button < std::ssize(buttons); ++button) {
      if (event.button.button == buttons[button])
        gui_compat::set_mouse_button(button, event.type == SDL_MOUSEBUTTONDOWN);
    }
    if (is_click || event.type == SDL_KEYDOWN) return;
  }
}

void Gui::begin_frame(double seconds) {
  ImGuiIO& io = ImGui::GetIO();
  const Canvas& canvas = context_.canvas;
  const bool for_fingers = panel_layout(context_).is_for_fingers;
  if (styled_zoom_ != canvas.zoom() || gui_is_for_fingers() != for_fingers) {
    io.ConfigFlags = for_fingers ? ImGuiConfigFlags_IsTouchScreen : ImGuiConfigFlags_None;
    apply_style(styled_zoom_ = canvas.zoom(), for_fingers);
  }
  io.DisplaySize = {static_cast<float>(canvas.area().w), static_cast<float>(canvas.area().h)};
  io.DeltaTime = static_cast<float>(std::clamp(seconds, 1e-4, 0.1));
  take_events();
  ImGui::NewFrame();
  if (io.WantTextInput != (SDL_IsTextInputActive() == SDL_TRUE))
    (io.WantTextInput ? SDL_StartTextInput : SDL_StopTextInput)();
}

void Gui::draw() {
  const ImDrawData* data = ImGui::GetDrawData();
  if (data == nullptr) return;
  const int generation = context_.canvas.generation();
  textures_.update(context_.canvas.renderer(), std::exchange(generation_, generation) != generation);
  SDL_SetRenderDrawBlendMode(context_.canvas.renderer(), SDL_BLENDMODE_BLEND);
  for (int list = 0; list < data->CmdListsCount; ++list) {
    const ImDrawList& shapes = *data->CmdLists[list];
    for (const ImDrawCmd& command : shapes.CmdBuffer) {
      const ImVec4& box = command.ClipRect;
      const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.z - box.x),
                          static_cast<int>(box.w - box.y)};
      if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
      context_.canvas.clip(&clip);
      const ImDrawVert* vertices = shapes.VtxBuffer.Data + command.VtxOffset;
      constexpr int stride = sizeof(ImDrawVert);
      SDL_RenderGeometryRaw(context_.canvas.renderer(), textures_.of(command), &vertices->pos.x, stride,
                            reinterpret_cast<const SDL_Color*>(&vertices->col), stride, &vertices->uv.x, stride,
                            shapes.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                            shapes.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                            sizeof(ImDrawIdx));
    }
  }
  context_.canvas.clip(nullptr);
}

bool gui_is_for_fingers() { return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0; }

void gui_place(const SDL_Rect& area) {
  ImGui::SetNextWindowPos({static_cast<float>(area.x), static_cast<float>(area.y)});
  ImGui::SetNextWindowSize({static_cast<float>(area.w), static_cast<float>(area.h)});
}

void gui_begin_list(const char* name, float below) {
  if (!gui_is_for_fingers()) ImGui::BeginChild(name, {0, -below});
}

void gui_end_list() {
  if (!gui_is_for_fingers()) ImGui::EndChild();
}

bool gui_list_item(const char* label, bool is_chosen, float width) {
  return ImGui::Selectable(label, is_chosen, 0, {width, gui_is_for_fingers() ? ImGui::GetFrameHeight() : 0});
}

ImVec4 gui_colour(SDL_Color colour) { return ImColor{colour.r, colour.g, colour.b, colour.a}; }

void gui_text(std::string_view text, SDL_Color colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(colour));
  ImGui::PushTextWrapPos();
  const std::string shown = without_inner_folders(std::string{text});
  ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void gui_row_text(std::string_view text, SDL_Color colour) {
  if (gui_is_for_fingers()) ImGui::AlignTextToFramePadding();
  gui_text(text, colour);
}

bool gui_choice(const std::string& label, bool is_chosen, std::size_t index, std::size_t across) {
  if (index % across != 0) ImGui::SameLine();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(across - index % across) - gap;
  const float needed = ImGui::CalcTextSize(label.c_str(), nullptr, true).x + 2 * ImGui::GetStyle().FramePadding.x;
  ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(is_chosen ? colours::ink : colours::cream));
  ImGui::PushStyleColor(ImGuiCol_Button, gui_colour(is_chosen ? colours::yellow : colours::dusk));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, gui_colour(is_chosen ? colours::yellow : colours::violet));
  const bool clicked = ImGui::Button(label.c_str(), {std::floor(std::max(width, needed)), 0});
  ImGui::PopStyleColor(3);
  return clicked;
}

bool gui_button_at_right(const char* label, const char* tip) {
  const float width = ImGui::CalcTextSize(label, nullptr, true).x + 2 * ImGui::GetStyle().FramePadding.x;
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
  return gui_button(label, true, tip);
}

void gui_tip(std::string_view text) {
  if (gui_is_for_fingers() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::EndTooltip();
}

void gui_label_last_item(std::string_view text, Align align) {
  const char* const end = text.data() + text.size();
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  const ImVec2 size = ImGui::CalcTextSize(text.data(), end);
  const float left = align == Align::left ? from.x + ImGui::GetStyle().FramePadding.x : (from.x + to.x - size.x) / 2;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(from, to, true);
  list.AddText({std::round(left), std::round((from.y + to.y - size.y) / 2)}, ImGui::GetColorU32(ImGuiCol_Text),
               text.data(), end);
  list.PopClipRect();
}

bool gui_button(const char* label, bool enabled, const char* tip) {
  ImGui::BeginDisabled(!enabled);
  const float side = ImGui::GetFrameHeight();
  const bool is_narrow = ImGui::CalcTextSize(label, nullptr, true).x + 2 * ImGui::GetStyle().FramePadding.x < side;
  const bool clicked = ImGui::Button(label, {gui_is_for_fingers() && is_narrow ? side : 0, 0});
  ImGui::EndDisabled();
  if (tip != nullptr) gui_tip(tip);
  return clicked;
}

} // namespace hangtime
