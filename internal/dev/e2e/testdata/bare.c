// The least that an SDL game can do, as the baseline of the window's benchmarks:
// it polls, repaints four squares and sleeps for 16 ms. Each key turns the squares from white to blue, or back.
#include <SDL.h>

enum { width = 1000, height = 736, side = 48, count = 4 };

int main(void) {
	SDL_SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0"); // as the game does with no GPU
	SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("Bare loop", 0, 0, width, height, 0) : NULL;
	SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : NULL;
	if (!surface) {
		SDL_Log("%s", SDL_GetError());
		return 1;
	}
	for (Uint32 color = 0xffffff;; SDL_Delay(16)) {
		for (SDL_Event event; SDL_PollEvent(&event);) {
			if (event.type == SDL_QUIT) {
				return 0;
			} else if (event.type == SDL_KEYDOWN) {
				color ^= 0xffff00;
			}
		}
		SDL_Rect squares[count];
		for (int i = 0; i < count; i++) {
			squares[i] = (SDL_Rect){i * 4 * side, i * 4 * side, side, side};
		}
		SDL_FillRects(surface, squares, count, color);
		SDL_UpdateWindowSurfaceRects(window, squares, count);
	}
}
