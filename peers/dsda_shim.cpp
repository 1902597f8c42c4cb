// Preloaded into dsda-doom, this takes the place of its screen. Each frame is expanded to 32 bits
// into the file "frame", and then waits for a byte on the standard input, which is a socket.

#include <cstdlib>

#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#pragma GCC visibility push(default)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int SDL_LowerBlit(SDL_Surface* indexed, SDL_Rect* from, SDL_Surface* expanded, SDL_Rect* to) {
  static const auto blit =
      reinterpret_cast<decltype(&SDL_LowerBlit)>(dlsym(RTLD_NEXT, "SDL_LowerBlit"));
  static void* const shared =
      mmap(nullptr, 4 * static_cast<size_t>(expanded->w) * static_cast<size_t>(expanded->h),
           PROT_READ | PROT_WRITE, MAP_SHARED, open("frame", O_RDWR), 0);
  expanded->pixels = shared;
  expanded->pitch = 4 * expanded->w;
  blit(indexed, from, expanded, to);
  // Where a wall has no texture, the last frame would show.
  static const bool clears = std::getenv("CLEARS") != nullptr;  // NOLINT(concurrency-mt-unsafe)
  if (clears) SDL_FillRect(indexed, nullptr, 0);
  char byte = 0;
  if (write(STDIN_FILENO, &byte, 1) != 1 || read(STDIN_FILENO, &byte, 1) != 1) _exit(0);
  return 0;
}

int SDL_UpdateTexture(SDL_Texture* /*unused*/, const SDL_Rect* /*unused*/, const void* /*unused*/,
                      int /*unused*/) {
  return 0;
}

int SDL_RenderClear(SDL_Renderer* /*unused*/) {
  return 0;
}

int SDL_RenderCopy(SDL_Renderer* /*unused*/, SDL_Texture* /*unused*/, const SDL_Rect* /*unused*/,
                   const SDL_Rect* /*unused*/) {
  return 0;
}

void SDL_RenderPresent(SDL_Renderer* /*unused*/) {}

void SDL_Delay(Uint32 /*unused*/) {}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#pragma GCC visibility pop
