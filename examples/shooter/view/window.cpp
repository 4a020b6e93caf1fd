#include "view/window.hpp"

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H  // Half of the time to compile this file.
#include <SDL.h>

#include <stdexcept>

#include "view/draw.hpp"

namespace shooter {
namespace {

/// By position, so that they are in the same place on any layout.
std::uint8_t key_of(SDL_Scancode code) {
  if (code == SDL_SCANCODE_W || code == SDL_SCANCODE_UP) return Input::up;
  if (code == SDL_SCANCODE_A || code == SDL_SCANCODE_LEFT) return Input::left;
  if (code == SDL_SCANCODE_S || code == SDL_SCANCODE_DOWN) return Input::down;
  if (code == SDL_SCANCODE_D || code == SDL_SCANCODE_RIGHT) return Input::right;
  return 0;
}

std::string advice(const Settings& settings, int present) {
  if (settings.join) return present == 0 ? "Calling the host" : "Waiting for the host to start";
  if (present < 2) return "Waiting for players";
  return "Press Enter to start";
}

[[noreturn]] void fail(const std::string& cause) {
  throw std::runtime_error("cannot open a window: " + cause + ". --headless needs none");
}

}  // namespace

struct Window::State {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_Cursor* cursor = nullptr;
  Canvas canvas;
  std::uint8_t held = 0;
  /// Since the last tick, so that no tap is too short to count.
  std::uint8_t tapped = 0;
  carom::Vec2 mouse;

  ~State() {
    if (cursor) SDL_FreeCursor(cursor);
    if (renderer) SDL_DestroyRenderer(renderer);
    if (window) SDL_DestroyWindow(window);
    SDL_Quit();
  }

  void press(std::uint8_t key, bool down) {
    held = static_cast<std::uint8_t>(down ? held | key : held & ~key);
    if (down) tapped |= key;
  }

  /// False if the person has quit.
  bool read_events(Peer& peer) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return false;
      if (event.type == SDL_MOUSEMOTION) {
        mouse = {event.motion.x - screen_origin.x, event.motion.y - screen_origin.y};
      } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        if (event.button.button == SDL_BUTTON_LEFT) {
          press(Input::fire, event.type == SDL_MOUSEBUTTONDOWN);
        }
      } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        const bool down = event.type == SDL_KEYDOWN;
        if (down && event.key.keysym.sym == SDLK_ESCAPE) return false;
        if (down && event.key.keysym.sym == SDLK_RETURN) peer.begin();
        press(key_of(event.key.keysym.scancode), down);
      }
    }
    return true;
  }

  void show() {
    SDL_SetRenderDrawColor(renderer, background >> 16, background >> 8 & 255, background & 255,
                           255);
    SDL_RenderClear(renderer);
    canvas.flush(renderer, screen_origin);
    SDL_RenderPresent(renderer);
  }
};

Window::Window() : state_(std::make_unique<State>()) {
  SDL_SetMainReady();
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail(SDL_GetError());
  // With no display, SDL falls back on a window that nobody can see.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && !SDL_getenv("SDL_VIDEODRIVER")) {
    fail("there is no display");
  }
  state_->window = SDL_CreateWindow("Carom shooter", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    screen_width, screen_height,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (!state_->window) fail(SDL_GetError());
  state_->renderer = SDL_CreateRenderer(state_->window, -1, SDL_RENDERER_PRESENTVSYNC);
  if (!state_->renderer) fail(SDL_GetError());
  SDL_RenderSetLogicalSize(state_->renderer, screen_width, screen_height);
  state_->cursor = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR);
  SDL_SetCursor(state_->cursor);
}

Window::~Window() = default;

Controller Window::controller() {
  return [&state = *state_](const Game& game, int seat) {
    Input input{.keys = static_cast<std::uint8_t>(state.held | std::exchange(state.tapped, 0))};
    const Player& player = game.players[seat];
    // An aim taken from where the player died would send the first shot of its next life astray.
    if (!player.alive()) return Input{};
    input.aim(state.mouse.x - player.x, state.mouse.y - player.y);
    return input;
  };
}

void Window::play(Session& session, const Settings& settings) {
  Peer& peer = session.peer(0);
  const std::string place = "Host: " + settings.join.value_or(session.address()).text();
  while (state_->read_events(peer)) {
    const Uint64 frame_start = SDL_GetTicks64();
    session.update();
    // A match that broke off stays on the screen, with the reason.
    if (const Match* match = peer.match()) {
      if (match->finished()) break;
      draw_match(state_->canvas, *match);
    } else {
      if (peer.over()) break;
      const int present = peer.lobby().present;
      draw_lobby(state_->canvas, present, place, advice(settings, present));
    }
    state_->show();
    // Where nothing waits for the display, do not spin.
    const Uint64 spent = SDL_GetTicks64() - frame_start;
    if (spent < 8) SDL_Delay(static_cast<Uint32>(8 - spent));
  }
  SDL_HideWindow(state_->window);
}

}  // namespace shooter
