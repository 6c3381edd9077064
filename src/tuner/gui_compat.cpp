#include "tuner/gui_compat.hpp"

namespace hangtime::gui_compat {
namespace {

template <class Unused> const char* get_clipboard(Unused /*unused*/) {
  static Owned<char> text; // ImGui reads it after the call.
  text.reset(SDL_GetClipboardText());
  return text.get();
}

template <class Unused> void set_clipboard(Unused /*unused*/, const char* text) { SDL_SetClipboardText(text); }

Owned<SDL_Texture> upload(SDL_Renderer* renderer, const void* pixels, int width, int height) {
  auto texture = own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
                     "make the panel's font");
  SDL_UpdateTexture(texture.get(), nullptr, pixels, width * 4);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
  return texture;
}

} // namespace

void set_up() {
  ImGuiIO& io = ImGui::GetIO();
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get_clipboard;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set_clipboard;
#else
  io.GetClipboardTextFn = get_clipboard;
  io.SetClipboardTextFn = set_clipboard;
#endif
#if IMGUI_VERSION_NUM >= 19200
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
  io.Fonts->Build();
#endif
}

#if IMGUI_VERSION_NUM >= 18700
void set_key(int key, bool down) { ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(key), down); }
void set_mouse_position(float x, float y) { ImGui::GetIO().AddMousePosEvent(x, y); }
void set_mouse_button(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void turn_wheel(float by) { ImGui::GetIO().AddMouseWheelEvent(0, by); }
#else
void set_key(int key, bool down) {
  ImGui::GetIO().KeyMap[key] = key;
  ImGui::GetIO().KeysDown[key] = down;
}
void set_mouse_position(float x, float y) { ImGui::GetIO().MousePos = {x, y}; }
void set_mouse_button(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
void turn_wheel(float by) { ImGui::GetIO().MouseWheel += by; }
#endif

void set_modifiers(bool control, bool shift) {
#if IMGUI_VERSION_NUM >= 18900
  set_key(ImGuiMod_Ctrl, control);
  set_key(ImGuiMod_Shift, shift);
#elif IMGUI_VERSION_NUM >= 18700
  set_key(ImGuiKey_ModCtrl, control);
  set_key(ImGuiKey_ModShift, shift);
#else
  ImGui::GetIO().KeyCtrl = control;
  ImGui::GetIO().KeyShift = shift;
#endif
}

#if IMGUI_VERSION_NUM >= 19200

void set_font_scale(float scale) { ImGui::GetStyle().FontScaleMain = scale; }

/// Glyphs are added as they are first used, so the pictures change and may be replaced. Each is known by its
/// place in `textures_`, counted from 1.
void Textures::update(SDL_Renderer* renderer, bool lost) {
  for (ImTextureData* picture : ImGui::GetPlatformIO().Textures) {
    if (picture->Status == ImTextureStatus_Destroyed || (picture->Status == ImTextureStatus_OK && !lost)) continue;
    if (picture->GetTexID() == ImTextureID_Invalid) {
      textures_.emplace_back();
      picture->SetTexID(textures_.size());
    }
    Owned<SDL_Texture>& texture = textures_[picture->GetTexID() - 1];
    if (picture->Status != ImTextureStatus_WantDestroy) {
      texture = upload(renderer, picture->GetPixels(), picture->Width, picture->Height);
      picture->SetStatus(ImTextureStatus_OK);
    } else if (picture->UnusedFrames > 0) {
      texture.reset();
      picture->SetTexID(ImTextureID_Invalid);
      picture->SetStatus(ImTextureStatus_Destroyed);
    }
  }
}

SDL_Texture* Textures::of(const ImDrawCmd& command) const { return textures_[command.GetTexID() - 1].get(); }

#else

void set_font_scale(float scale) { ImGui::GetIO().FontGlobalScale = scale; }

void Textures::update(SDL_Renderer* renderer, bool lost) {
  if (!lost && !textures_.empty()) return;
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  textures_.resize(1);
  textures_.front() = upload(renderer, pixels, width, height);
}

SDL_Texture* Textures::of(const ImDrawCmd& /*command*/) const { return textures_.front().get(); }

#endif

} // namespace hangtime::gui_compat
