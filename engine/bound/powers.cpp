#include "engine/bound/powers.h"

namespace afterglow {
namespace {

/// Past this many choices of gear, the bound does not try them all.
constexpr std::size_t most_choices = 512;
/// A fall must get up to speed in this long.
constexpr int longest_fall_ticks = 200;

bool changes_movement(const Change& change) {
    return change.changed == Changed::weapon
               ? change.what.ends_with(".dash")
               : change.changed == Changed::tuning && !change.what.starts_with("camera.") &&
                     !change.what.starts_with("pause.") && change.what != "combat.health" &&
                     change.what != "combat.armour";
}

Powers powers_with(const Content& content, const Inventory& gear) {
    const Tuning& tuning = gear.tuning();
    const auto& [run, jump, fall, wall] =
        std::tie(tuning.run, tuning.jump, tuning.fall, tuning.wall);
    const bool has_magnet = gear.grants(Ability::magnet);
    Powers powers{.pace = std::max(run.speed, tuning.roam.speed),
                  .braking = std::min(run.acceleration, run.air_acceleration),
                  .jump = jump.speed,
                  .air_jump = jump.air_speed,
                  .least_jump = std::min(jump.speed, jump.air_speed),
                  .entry = jump.entry_speed,
                  .most_lent = jump.most_lent,
                  .gravity = fall.gravity,
                  .apex_speed = fall.apex_speed,
                  .apex_gravity = std::min(fall.apex_gravity, fall.gravity),
                  .least_fall = fall.speed,
                  .most_fall = std::max(fall.speed, wall.slide_speed),
                  .kick = wall.kick_speed,
                  .knock_lift = tuning.combat.lift,
                  .paddle = std::max({tuning.swim.speed, tuning.swim.rise_speed, tuning.climb.speed,
                                      tuning.climb.bar_speed}),
                  .haul = tuning.haul.speed,
                  .magnet_speed = tuning.magnet.speed,
                  .magnet_range = has_magnet ? tuning.magnet.range : 0,
                  .hold_ticks = jump.hold_ticks,
                  .grace_ticks = jump.grace_ticks,
                  .lend_ticks = jump.lend_ticks,
                  .mercy_ticks = tuning.combat.mercy_ticks,
                  .reel_ticks = tuning.combat.reel_ticks,
                  .slip = jump.corner_slip,
                  .wall_reach = wall.reach,
                  .air_jumps = gear.grants(Ability::double_jump) ? jump.air_jumps : 0,
                  .slides = gear.grants(Ability::wall_slide),
                  .kicks = gear.grants(Ability::wall_jump)};
    powers.flies = std::max(tuning.swim.stroke_speed, powers.paddle) > jump.speed ||
                   fall.apex_gravity > fall.gravity;
    for (const Inventory::Item& item : gear.items()) {
        if (const Gear& each = content[item.gear]; each.weapon || each.sub_weapon) {
            Inventory armed = gear;
            armed.equip(content, item.gear);
            const Weapon weapon = armed.weapon_in(content, hand_for(each));
            powers.pace = std::max({powers.pace, weapon.attack.dash, weapon.charged.dash});
        }
    }
    return powers;
}

void join(Powers& best, const Powers& other) {
    const auto raise = [&](auto... members) {
        ((best.*members = std::max(best.*members, other.*members)), ...);
    };
    const auto lower = [&](auto... members) {
        ((best.*members = std::min(best.*members, other.*members)), ...);
    };
    raise(&Powers::pace, &Powers::jump, &Powers::air_jump, &Powers::entry, &Powers::most_lent,
          &Powers::apex_speed, &Powers::most_fall, &Powers::kick, &Powers::knock_lift,
          &Powers::paddle, &Powers::haul, &Powers::magnet_speed, &Powers::magnet_range,
          &Powers::hold_ticks, &Powers::grace_ticks, &Powers::lend_ticks, &Powers::wall_reach,
          &Powers::air_jumps, &Powers::slides, &Powers::kicks, &Powers::flies);
    lower(&Powers::braking, &Powers::least_jump, &Powers::gravity, &Powers::apex_gravity,
          &Powers::least_fall, &Powers::mercy_ticks, &Powers::reel_ticks);
    best.flies |= best.slip != other.slip;
}

bool is_beyond_bounding(const Powers& powers) {
    return std::max({powers.pace, powers.kick, powers.paddle}) > Powers::top_pace ||
           std::max({powers.jump, powers.air_jump, powers.entry, powers.most_fall}) >
               Powers::top_rise ||
           powers.slip > Powers::most_slip || powers.least_fall < 1 || powers.braking == 0 ||
           powers.apex_gravity * longest_fall_ticks < Powers::top_rise;
}

} // namespace

bool changes_movement(const Gear& gear) {
    return !gear.grants.empty() || std::ranges::any_of(gear.changes, [](const Change& each) {
        return changes_movement(each);
    });
}

Powers powers_of(const Content& content, std::span<const int> owned) {
    std::vector<Inventory> choices(1);
    choices.front().refit(content);
    bool is_untried = false;
    for (const Gear& gear : content.all<Gear>()) {
        const Id<Gear> id = content.all<Gear>().id_of(gear);
        const int most = std::min(owned[id.index], gear.most);
        bool changes = false;
        for (const Change& change : most > 0 ? gear.changes : std::span<const Change>{}) {
            changes |= changes_movement(change);
            is_untried |=
                changes_movement(change) && change.changed == Changed::tuning && change.of;
        }
        const std::size_t before = choices.size();
        const bool branches = changes && before * (most + 1) <= most_choices;
        is_untried |= changes && !branches;
        for (std::size_t i = 0; i < before; ++i) {
            for (int count = 1; branches && count <= most; ++count) {
                choices.push_back(choices[i]);
                choices.back().add(content, id, count);
            }
            choices[i].add(content, id, branches ? 0 : most);
        }
    }
    Powers best = powers_with(content, choices.front());
    for (const Inventory& choice : choices) {
        join(best, powers_with(content, choice));
    }
    best.flies |= is_untried || is_beyond_bounding(best);
    return best;
}

} // namespace afterglow
