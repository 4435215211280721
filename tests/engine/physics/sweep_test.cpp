#include "engine/physics/sweep.h"
#include "tests/support/scene.h"

TEST_CASE("the short cut for open ground moves a box exactly as the full sweep does") {
    int taken = 0;
    for_seeds(4, [&](Random& random) {
        const Content content = load_xml(random_room(random, false));
        const std::array blocks{Block{{100, 100, 48, 16}, false}, Block{{200, 150, 32, 32}, true}};
        const Solids solids{{content[content.own_rooms.front()].back.shapes}, blocks};
        int differences = 0;
        for (int i = 0; i < 200000; ++i) {
            Box box{random.between(-60, 400), random.between(-60, 280), random.between(1, 24),
                    random.between(1, 24)};
            if (is_blocked(solids, box)) {
                continue;
            }
            box.y += i % 2 == 0 ? clearance_below(solids, box, 64) : 0;
            const Point delta{random.between(-9, 9), i % 3 == 0 ? 0 : random.between(-9, 9)};
            Contacts quick{.floor = is_supported(solids, box)};
            Box swept = box;
            const Contacts full =
                sweep(solids, swept, delta,
                      {.hugs_floor = quick.floor && delta.y >= 0, .corner_slip = 4});
            if (sweep_in_open(solids, box, delta, quick)) {
                ++taken;
                const bool same = box == swept && quick.floor == full.floor && !full.ceiling &&
                                  full.wall == Side::none;
                differences += same ? 0 : 1;
            }
        }
        CHECK(differences == 0);
    });
    CHECK(taken > 20000);
}
