#pragma once

#include "engine/content/font.h"
#include "engine/content/map.h"

namespace afterglow {

/// The art and colours of menus, text and ghosts.
struct Theme {
    Ref<Font> font;
    Ref<Font> small_font;
    Ref<Sprite> logo;
    Ref<Sprite> title;
    Point hero_at;
    Ref<Sprite> panel;
    Ref<Sprite> cursor;
    Ref<Sprite> clock;
    Ref<Sprite> gem;
    Ref<Sprite> deaths;
    Ref<Sprite> ghost;
    Ref<Sprite> heart;
    Ref<Sprite> coin;
    Ref<Sprite> slot;
    Ref<Sprite> saved;
    Ref<Sprite> rewind;
    Ref<Sprite> gift;
    Ref<Sprite> stunned;
    Ref<Sprite> poisoned;
    Ref<Sprite> burning;
    Ref<Sprite> marker;
    Ref<Sprite> pull_beam;
    Ref<Sprite> push_beam;
    Ref<Sprite> shadow;
    Ref<Sprite> gap;
    Ref<Ramp> plain;
    Ref<Ramp> accent;
    Ref<Ramp> good;
    Ref<Ramp> bad;
    Ref<Ramp> spectral;

    static void describe(auto& self, auto& fields) {
        fields.attribute("font", self.font, "For all text.", required);
        fields.attribute("small-font", self.small_font, "For counts and the debug overlay.",
                         required);
        fields.attribute("logo", self.logo, "The game's name.", required);
        fields.attribute("title", self.title, "The title picture.", required);
        fields.attribute("hero-x", self.hero_at.x, "Where the hero stands in it.");
        fields.attribute("hero-y", self.hero_at.y, "The same, downward.");
        fields.attribute("panel", self.panel, "A nine-patch for boxes.", required);
        fields.attribute("cursor", self.cursor, "Points at a menu's choice.", required);
        fields.attribute("clock", self.clock, "The icon for time.", required);
        fields.attribute("gem", self.gem, "The icon for gems.", required);
        fields.attribute("deaths", self.deaths, "The icon for deaths.", required);
        fields.attribute("ghost", self.ghost, "The icon for the best run.", required);
        fields.attribute("heart", self.heart, "The icon for health, with clips `half` and `empty`.",
                         required);
        fields.attribute("coin", self.coin, "The icon for coins.", required);
        fields.attribute("slot", self.slot, "The frame round a weapon, with a clip `ready`.",
                         required);
        fields.attribute("saved", self.saved, "The icon for a save just made.", required);
        fields.attribute("rewind", self.rewind, "The icon for rewinding.", required);
        fields.attribute("gift", self.gift, "The glow behind gear that lies in a room.", required);
        fields.attribute("stunned", self.stunned, "Drawn over what is stunned.", required);
        fields.attribute("poisoned", self.poisoned, "Drawn over what is poisoned.", required);
        fields.attribute("burning", self.burning, "Drawn over what burns.", required);
        fields.attribute("marker", self.marker,
                         "The mark on the magnet that is locked on to, with a clip `lit`.",
                         required);
        fields.attribute("pull-beam", self.pull_beam,
                         "Repeated from the hero to a magnet that is pulled at.", required);
        fields.attribute("push-beam", self.push_beam, "The same for a push.", required);
        fields.attribute("shadow", self.shadow, "Drawn under actors in a top-down room.", required);
        fields.attribute("gap", self.gap, "Marks a crumbled tile that will be back.", required);
        fields.attribute("plain", self.plain, "The ramp for text and shadows.", required);
        fields.attribute("accent", self.accent, "The ramp for what is chosen.", required);
        fields.attribute("good", self.good, "The ramp for time gained.", required);
        fields.attribute("bad", self.bad, "The ramp for time lost.", required);
        fields.attribute("spectral", self.spectral, "The ramp for ghosts.", required);
    }
};

/// What holds for a whole pack.
struct Manifest {
    Place place;
    bool standalone = false;
    Ref<EntityType> hero;
    Ref<Tileset> tileset;
    Ref<Backdrop> backdrop;
    Ref<Mood> goal_mood;
    Theme theme;

    static void describe(auto& self, auto& fields) {
        fields.attribute("standalone", self.standalone,
                         "The pack is complete, and is not read on top of the bundled one.");
        fields.attribute("hero", self.hero, "The type that gives the hero's body and look.",
                         required);
        fields.attribute("tileset", self.tileset, "For rooms that name none.", required);
        fields.attribute("backdrop", self.backdrop, "For rooms that name none.", required);
        fields.attribute("goal-mood", self.goal_mood, "The light once a goal is reached.");
        fields.child("theme", self.theme, "The interface.", required);
    }
};

} // namespace afterglow
