#include "tuner/gui.hpp"

#include <algorithm>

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
  ImGuiIO& io = ImGui::GetIO();
  const bool control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  const bool shift = (event.keysym.mod & KMOD_SHIFT) != 0;
#if IMGUI_VERSION_NUM < 18700
  io.KeyCtrl = control;
  io.KeyShift = shift;
#else
  io.AddKeyEvent(ImGuiMod_Ctrl, control);
  io.AddKeyEvent(ImGuiMod_Shift, shift);
#endif
  for (const auto& [key, symbol] : editing_keys) {
    if (symbol != event.keysym.sym) continue;
#if IMGUI_VERSION_NUM < 18700
    io.KeyMap[key] = key;
    io.KeysDown[key] = event.type == SDL_KEYDOWN;
#else
    io.AddKeyEvent(static_cast<ImGuiKey>(key), event.type == SDL_KEYDOWN);
#endif
  }
}

void apply_style(int zoom) {
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
  style.WindowPadding = {5, 4};
  style.FramePadding = {3, 0.5F};
  style.ItemSpacing = style.ItemInnerSpacing = {3, 2};
  style.ScrollbarSize = style.GrabMinSize = 4;
  style.ScrollbarRounding = style.TabRounding = style.LogSliderDeadzone = 0;
  style.ScaleAllSizes(static_cast<float>(zoom));
  style.WindowBorderSize = style.PopupBorderSize = static_cast<float>(zoom);
  style.AntiAliasedLines = style.AntiAliasedFill = false;
  ImGui::GetIO().FontGlobalScale = static_cast<float>(zoom);

  const auto paint = [&](SDL_Color colour, std::initializer_list<int> parts) {
    for (const int part : parts) style.Colors[part] = gui_colour(colour);
  };
  paint(colours::cream, {ImGuiCol_Text});
  paint(colours::night, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(colours::ink, {ImGuiCol_FrameBg, ImGuiCol_Tab});
  paint(colours::dusk,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_TitleBgActive});
  paint(colours::violet, {ImGuiCol_Border, ImGuiCol_Button, ImGuiCol_TabActive, ImGuiCol_HeaderHovered,
                          ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(colours::mauve, {ImGuiCol_TextDisabled, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_TabHovered,
                         ImGuiCol_ScrollbarGrab});
  paint(colours::faded(colours::blue, 0.6), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(colours::yellow, {ImGuiCol_CheckMark, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(colours::faded(colours::ink, 0.5), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

Gui::Gui(Context& context) : context_(context), imgui_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  build_font();
}

Gui::~Gui() { ImGui::DestroyContext(imgui_); }

/// ImGui's own font gives the metrics and the space. Every other glyph is painted from our sheet.
void Gui::build_font() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  static constexpr std::array<ImWchar, 3> only_space{' ', ' ', 0};
  ImFontConfig config;
  config.SizePixels = Font::line_height;
  config.GlyphRanges = only_space.data();
  ImFont* target = atlas.AddFontDefault(&config);

  const Font& font = context_.sprites.font;
  std::u32string characters{Font::symbols};
  for (char32_t character = ' '; character < Font::end_of_latin; ++character) characters += character;
  std::vector<int> rectangles;
  for (const char32_t character : characters) {
    rectangles.push_back(atlas.AddCustomRectFontGlyph(target, static_cast<ImWchar>(character), 8, Font::line_height,
                                                      static_cast<float>(font.advance(character))));
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  for (std::size_t index = 0; index < characters.size(); ++index) {
    const auto& place = *atlas.GetCustomRectByIndex(rectangles[index]);
    const int cell = font.cell_of(characters[index]);
    const SDL_Rect source = font.sheet().cell(cell % Font::cells_in_a_row, cell / Font::cells_in_a_row);
    for (int y = 0; y < source.h; ++y) {
      for (int x = 0; x < source.w; ++x)
        pixels[((place.Y + y) * width + place.X + x) * 4 + 3] = font.sheet().pixel(source.x + x, source.y + y).a;
    }
  }
}

void Gui::upload_font() {
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  font_ = own(
      SDL_CreateTexture(context_.canvas.renderer(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height),
      "make the panel's font");
  // Every pixel is white, so only the place of alpha matters, and that is the same in both orders.
  SDL_UpdateTexture(font_.get(), nullptr, pixels, width * 4);
  SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(font_.get(), SDL_ScaleModeNearest);
  font_generation_ = context_.canvas.generation();
}

void Gui::handle(const SDL_Event& event) {
  const bool key = (event.type == SDL_KEYDOWN && event.key.repeat == 0) || event.type == SDL_KEYUP;
  // Keys that steer the player are no business of the panel's, and would only hold up its queue.
  const bool modifier =
      key && event.key.keysym.scancode >= SDL_SCANCODE_LCTRL && event.key.keysym.scancode <= SDL_SCANCODE_RGUI;
  const bool mouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
  if (mouse || modifier || event.type == SDL_TEXTINPUT || event.type == SDL_KEYUP ||
      (key && ImGui::GetIO().WantTextInput))
    queue_.push_back(event);
}

void Gui::take_events() {
  ImGuiIO& io = ImGui::GetIO();
  int window_width = 0;
  SDL_GetWindowSize(context_.window.handle(), &window_width, nullptr);
  const float density = io.DisplaySize.x / static_cast<float>(std::max(window_width, 1));
  for (bool first = true; !queue_.empty(); first = false) {
    const SDL_Event event = queue_.front();
    const bool is_click = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if ((is_click || event.type == SDL_KEYDOWN) && !first) return;
    queue_.pop_front();
    if (event.type == SDL_MOUSEMOTION)
      io.MousePos = {static_cast<float>(event.motion.x) * density, static_cast<float>(event.motion.y) * density};
    if (event.type == SDL_MOUSEWHEEL) io.MouseWheel += static_cast<float>(event.wheel.y);
    if (event.type == SDL_TEXTINPUT) io.AddInputCharactersUTF8(event.text.text);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) pass_key(event.key);
    if (is_click && event.button.button == SDL_BUTTON_LEFT) io.MouseDown[0] = event.type == SDL_MOUSEBUTTONDOWN;
    if (is_click || event.type == SDL_KEYDOWN) return;
  }
}

void Gui::begin_frame(double seconds) {
  ImGuiIO& io = ImGui::GetIO();
  const Canvas& canvas = context_.canvas;
  if (styled_zoom_ != canvas.zoom()) apply_style(styled_zoom_ = canvas.zoom());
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
  if (font_generation_ != context_.canvas.generation()) upload_font();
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
      SDL_RenderGeometryRaw(context_.canvas.renderer(), font_.get(), &vertices->pos.x, stride,
                            reinterpret_cast<const SDL_Color*>(&vertices->col), stride, &vertices->uv.x, stride,
                            shapes.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                            shapes.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                            sizeof(ImDrawIdx));
    }
  }
  context_.canvas.clip(nullptr);
}

ImVec4 gui_colour(SDL_Color colour) { return ImColor{colour.r, colour.g, colour.b, colour.a}; }

void gui_text(std::string_view text, SDL_Color colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(colour));
  ImGui::PushTextWrapPos();
  if (text.empty()) text = "";
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void gui_tip(std::string_view text) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::EndTooltip();
}

bool gui_button(const char* label, bool enabled, const char* tip) {
  ImGui::BeginDisabled(!enabled);
  const bool clicked = ImGui::Button(label);
  ImGui::EndDisabled();
  if (tip != nullptr) gui_tip(tip);
  return clicked;
}

} // namespace hangtime
