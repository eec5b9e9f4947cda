// The way a DxLib tutorial's shooter would use the library: classes, and one plain test each.
#include <hitlab/collision.h>

#include <cstdio>

class Actor {
  public:
    Actor(float x, float y, float width, float height)
        : position{x, y}, local(hit_rect_centered(0, 0, width, height)) {
    }
    void Move(float x, float y) {
        position.x += x;
        position.y += y;
    }
    HitRect GetHitbox() const {
        return hit_rect_moved(local, position.x, position.y);
    }

  private:
    HitVec position;
    HitRect local;
};

int main() {
    Actor shot(80, 400, 8, 20);
    Actor enemy(80, -16, 32, 32);
    int frame = 0;
    for (; !hit_rects(shot.GetHitbox(), enemy.GetHitbox()) && frame < 100; frame++) {
        shot.Move(0, -12);
        enemy.Move(0, 2);
    }
    const bool touching = hit_circles(hit_circle(0, 0, 100), hit_circle(280, 0, 180));
    std::printf("frame=%d y=%g touching=%d\n", frame, hit_rect_center(enemy.GetHitbox()).y,
                static_cast<int>(touching));
}
