// Generated from the rules by sealawyer compile. Do not edit.

/**
 * Broadsides
 */
export interface Signatures {
  rules: {
    /**
     * Crew losses
     */
    "crew-losses": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Damage result
         */
        result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        /**
         * Crew left before the hit
         */
        crew?: number;
        /**
         * Quality before the fight
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Worst result before the hit
         */
        worst?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
      };
      outputs: {
        /**
         * Casualties
         */
        lost: number;
        /**
         * Crew left
         */
        left: number;
        /**
         * Worst result so far
         */
        now_worst: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        /**
         * The crew breaks up
         */
        disbands: boolean;
        /**
         * Rank after damage
         */
        rank: number;
        /**
         * They now count as
         */
        serves_as?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Modifier on every action
         */
        penalty?: number;
        /**
         * They can work the guns
         */
        can_fire: boolean;
      };
    };
    /**
     * A crew as a unit
     */
    "crew-unit": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Crew
         */
        crew?: number;
        /**
         * Attack without a commander
         */
        own_attack?: number;
        /**
         * Defense without a commander
         */
        own_defense?: number;
        /**
         * Commander bonus
         */
        commander?: number;
        /**
         * Modifier on the crew's actions
         */
        penalty?: number;
      };
      outputs: {
        /**
         * Attack
         */
        attack: number;
        /**
         * Defense
         */
        defense: number;
        /**
         * Damage reduction against area effects
         */
        reduction: number;
      };
    };
    /**
     * Damage track
     */
    "damage-track": {
      inputs: {
        /**
         * Ship
         */
        ship?: string;
        /**
         * Name
         */
        name?: string;
        /**
         * The blow falls on her
         */
        part?: "Hull" | "Rigging";
        /**
         * Result of the Toughness save
         */
        result?: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
        /**
         * Cause
         */
        cause?: "Gunfire" | "Flooding" | "Something else";
        /**
         * Hull boxes filled
         */
        hull_marks?: {
          /**
           * Result
           */
          result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        }[];
        /**
         * Rigging boxes filled
         */
        rigging_marks?: {
          /**
           * Result
           */
          result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        }[];
        /**
         * Hurt boxes filled
         */
        hurt_marks?: number;
        /**
         * Wounded boxes filled
         */
        wounded_marks?: number;
        /**
         * Disabled boxes filled
         */
        disabled_marks?: number;
        /**
         * Dying boxes filled
         */
        dying_marks?: number;
        /**
         * Dead boxes filled
         */
        dead_marks?: number;
      };
      outputs: {
        /**
         * Boxes filled before
         */
        marks: {
          result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        }[];
        /**
         * Hurt
         */
        hurt: number;
        /**
         * Wounded
         */
        wounded: number;
        /**
         * Disabled
         */
        disabled: number;
        /**
         * Dying
         */
        dying: number;
        /**
         * Dead
         */
        dead: number;
        /**
         * After any full Hurt boxes
         */
        past_hurt: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
        /**
         * After any full Wounded boxes
         */
        past_wounded: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
        /**
         * After any full Disabled boxes
         */
        past_disabled: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
        /**
         * It counts as
         */
        marked: "Dead" | "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
        /**
         * Hurt boxes filled
         */
        now_hurt: number;
        /**
         * Wounded boxes filled
         */
        now_wounded: number;
        /**
         * Disabled boxes filled
         */
        now_disabled: number;
        /**
         * Dying boxes filled
         */
        now_dying: number;
        /**
         * Dead boxes filled
         */
        now_dead: number;
        /**
         * Sunk, or unable to move
         */
        finished: boolean;
      };
    };
    /**
     * A hit to the hull
     */
    "hull-hit": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Damage result
         */
        result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        /**
         * Cause
         */
        cause?: "Gunfire" | "Flooding" | "Something else";
        /**
         * Crew left before the hit
         */
        crew?: number;
        /**
         * Her guns, by arc
         */
        batteries?: {
          /**
           * Arc
           */
          arc?: "Port" | "Starboard" | "Fore" | "Aft";
          /**
           * Gun
           */
          gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
          /**
           * Mounted
           */
          mounted?: number;
          /**
           * Lost
           */
          lost?: number;
          /**
           * Wait
           */
          wait?: number;
        }[];
        /**
         * The side that was hit
         */
        side?: "Port" | "Starboard";
        /**
         * Guns on that side
         */
        guns?: number;
        /**
         * The crew's Will save
         */
        will?: number;
      };
      outputs: {
        /**
         * Change to Toughness
         */
        toughness?: number;
        /**
         * Change to Maneuver
         */
        maneuver?: number;
        /**
         * Casualties
         */
        casualties: number;
        /**
         * Share of the guns lost
         */
        share: `${number}%`;
        /**
         * Guns of each type there
         */
        mounted: number[];
        /**
         * Guns lost
         */
        guns_lost: number;
        /**
         * Leak
         */
        leak: "Minor" | "Major" | "None";
        /**
         * The crew must make a Will save
         */
        must_save: boolean;
        /**
         * The crew fights on
         */
        fights_on: boolean;
      };
    };
    /**
     * A hit to the rigging
     */
    "rigging-hit": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Damage result
         */
        result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        /**
         * Cause
         */
        cause?: "Gunfire" | "Flooding" | "Something else";
        /**
         * Crew left before the hit
         */
        crew?: number;
        /**
         * The crew's Will save
         */
        will?: number;
      };
      outputs: {
        /**
         * Casualties
         */
        casualties: number;
        /**
         * Change to Toughness
         */
        toughness?: number;
        /**
         * Change to Maneuver
         */
        maneuver?: number;
        /**
         * The crew must make a Will save
         */
        must_save: boolean;
        /**
         * The crew fights on
         */
        fights_on: boolean;
      };
    };
    /**
     * Range
     */
    "gun-range": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Their type
         */
        gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        /**
         * Distance in feet
         */
        distance?: number;
      };
      outputs: {
        /**
         * Range increments to the target
         */
        increment: number;
      };
    };
    /**
     * Reload
     */
    reload: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Crew quality, after damage
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * The guns load at the muzzle
         */
        muzzle_loaders?: boolean;
        /**
         * The crew has Expert Gunner
         */
        expert_gunner?: boolean;
      };
      outputs: {
        /**
         * Rounds to reload
         */
        rounds: number;
      };
    };
    /**
     * Arm a ship
     */
    "mount-guns": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        vessel?: string;
        /**
         * Gun
         */
        gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        /**
         * Class of ship
         */
        ship?: "Big ship" | "Ship of the line" | "Largest warship";
        /**
         * She carries cargo for profit
         */
        merchant?: boolean;
        /**
         * Kind of hull
         */
        hull?: "Plain" | "Thick" | "Warship";
        /**
         * Base Toughness
         */
        base?: number;
      };
      outputs: {
        /**
         * Toughness
         */
        toughness: number;
        /**
         * The hull can bear this gun
         */
        can_mount: boolean;
        /**
         * Most guns of this type
         */
        most: number;
        /**
         * Gunners for them all
         */
        gunners: number;
      };
    };
    /**
     * Man the guns
     */
    "man-guns": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Their type
         */
        gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        /**
         * Guns that bear
         */
        guns?: number;
        /**
         * Crew left
         */
        crew?: number;
        /**
         * Hands kept to sail the ship
         */
        sailors?: number;
      };
      outputs: {
        /**
         * Guns that can fire
         */
        firing: number;
        /**
         * Crew needed to fire them all
         */
        needed: number;
      };
    };
    /**
     * Make a speech
     */
    speech: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Bluff, Diplomacy or Perform bonus
         */
        oratory?: number;
        /**
         * Crew quality, without any speech
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
      };
      outputs: {
        /**
         * Success
         */
        success: boolean;
        /**
         * They now count as
         */
        serves_as: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
      };
    };
    /**
     * Speed up the reloading
     */
    "speech-reload": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Bluff, Diplomacy or Perform bonus
         */
        oratory?: number;
        /**
         * Speeches that there is time for
         */
        tries?: number;
        /**
         * Good speeches in a row
         */
        so_far?: number;
      };
      outputs: {
        /**
         * The crew reloads faster
         */
        faster: boolean;
        /**
         * Speeches made
         */
        made: number;
      };
    };
    /**
     * Lay the guns
     */
    "lay-guns": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Knowledge (science) bonus
         */
        science?: number;
      };
      outputs: {
        /**
         * Success
         */
        success: boolean;
        /**
         * Bonus to the volley
         */
        bonus: number;
      };
    };
    /**
     * Dodge the shot
     */
    "hero-hit": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Reflex save
         */
        reflex?: number;
        /**
         * Only splinters, from a Wounded hull
         */
        splinters?: boolean;
        /**
         * Last hit by
         */
        gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
      };
      outputs: {
        /**
         * Full damage
         */
        full: number;
        /**
         * Difficulty
         */
        dc: number;
        /**
         * You make the save
         */
        saved: boolean;
        /**
         * Damage bonus
         */
        damage?: number;
      };
    };
    /**
     * Save against a leak
     */
    leak: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * She is leaking
         */
        leaking?: boolean;
        /**
         * Leak to save against
         */
        leak?: "Minor" | "Major";
        /**
         * Toughness, after damage
         */
        toughness?: number;
        /**
         * Bonus from a carpenter's aid
         */
        aid?: number;
      };
      outputs: {
        /**
         * Difficulty
         */
        dc: number;
        /**
         * Result
         */
        result: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
      };
    };
    /**
     * Work on a leak
     */
    carpentry: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Leak to save against
         */
        leak?: "Minor" | "Major";
        /**
         * Job
         */
        job?: "Aid the save" | "Stop the leak";
        /**
         * Craft (carpentry) bonus
         */
        craft?: number;
      };
      outputs: {
        /**
         * Difficulty
         */
        dc: number;
        /**
         * Success
         */
        success: boolean;
        /**
         * Minutes of work
         */
        minutes?: number;
      };
    };
    /**
     * Ram
     */
    ram: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        rammer?: string;
        /**
         * The name of a "ship" in the campaign
         */
        target?: string;
        /**
         * Rammer's size
         */
        size?:
          | "Below Tiny"
          | "Tiny"
          | "Small"
          | "Medium"
          | "Large"
          | "Huge"
          | "Gargantuan"
          | "Colossal"
          | "Awesome";
        /**
         * Target's size
         */
        target_size?:
          | "Below Tiny"
          | "Tiny"
          | "Small"
          | "Medium"
          | "Large"
          | "Huge"
          | "Gargantuan"
          | "Colossal"
          | "Awesome";
        /**
         * Size of the smaller ship
         */
        smaller?:
          | "Below Tiny"
          | "Tiny"
          | "Small"
          | "Medium"
          | "Large"
          | "Huge"
          | "Gargantuan"
          | "Colossal"
          | "Awesome";
        /**
         * Angle
         */
        angle?: "Prow into side" | "Head on" | "Other";
        /**
         * Rammer's Toughness
         */
        toughness?: number;
        /**
         * Target's Toughness
         */
        target_toughness?: number;
      };
      outputs: {
        /**
         * Damage before the angle
         */
        impact: number;
        /**
         * Damage to the target
         */
        target_damage: number;
        /**
         * Damage to the rammer
         */
        rammer_damage: number;
        /**
         * The target is
         */
        target_result: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
        /**
         * The rammer is
         */
        rammer_result: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
      };
    };
    /**
     * Turning
     */
    turning: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Maneuver, after damage
         */
        maneuver?: number;
        /**
         * Crew quality
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Degrees to turn
         */
        degrees?: number | (`${number}/${number}`);
        /**
         * Turning into the wind
         */
        into_wind?: boolean;
        /**
         * She cannot move
         */
        adrift?: boolean;
      };
      outputs: {
        /**
         * Turns that she can make each round
         */
        rate: number;
        /**
         * Turns needed
         */
        turns: number;
        /**
         * She can make the turn
         */
        can_turn: boolean;
        /**
         * Rounds needed
         */
        rounds?: number;
      };
    };
    /**
     * Speed in the wind
     */
    "sailing-speed": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Speed, in feet a round
         */
        speed?: number;
        /**
         * The wind is
         */
        wind?: "Dead ahead" | "Off the bow" | "Off the beam" | "Off the stern" | "Dead astern";
      };
      outputs: {
        /**
         * Feet this round
         */
        feet: number;
      };
    };
    /**
     * Tack
     */
    tack: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Commander bonus
         */
        commander?: number;
        /**
         * Maneuver, after damage
         */
        maneuver?: number;
        /**
         * Crew quality
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Tries already failed
         */
        retries?: number;
        /**
         * Base Toughness
         */
        base?: number;
        /**
         * She cannot move
         */
        adrift?: boolean;
      };
      outputs: {
        /**
         * The crew can tack
         */
        able: boolean;
        /**
         * Bonus
         */
        bonus: number | (`${number}/${number}`);
        /**
         * Check
         */
        check?: number | (`${number}/${number}`);
        /**
         * Result
         */
        result: "Cannot try" | "Comes about" | "Head to wind" | "Head to wind, rigging hit";
      };
    };
    /**
     * Next round
     */
    "pass-rounds": {
      inputs: {
        /**
         * Rounds that pass
         */
        rounds?: number;
      };
      outputs: {
        /**
         * Rounds passed
         */
        passed: number;
      };
    };
    /**
     * End the fight
     */
    "end-fight": {
      inputs: Record<string, never>;
      outputs: {
        /**
         * The fight is over
         */
        over: boolean;
      };
    };
    /**
     * Refit
     */
    refit: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Made good
         */
        work?: ("Hull" | "Rigging" | "Guns" | "Crew")[];
      };
      outputs: {
        /**
         * Made good
         */
        done: ("Hull" | "Rigging" | "Guns" | "Crew")[];
      };
    };
    /**
     * Give a track to a ship
     */
    "move-track": {
      inputs: {
        /**
         * The name of a "loose_track" in the campaign
         */
        loose_track?: string;
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * It is the track of her
         */
        part?: "Hull" | "Rigging";
      };
      outputs: {
        /**
         * Copied onto her
         */
        onto: "Hull" | "Rigging";
      };
    };
    /**
     * Ship's Defense
     */
    "ship-defense": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Commander bonus
         */
        commander?: number;
      };
      outputs: {
        /**
         * Defense
         */
        defense: number;
      };
    };
    /**
     * Ship's Toughness
     */
    "ship-toughness": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Kind of hull
         */
        hull?: "Plain" | "Thick" | "Warship";
        /**
         * Base Toughness
         */
        base?: number;
      };
      outputs: {
        /**
         * Toughness
         */
        toughness: number;
      };
    };
    /**
     * Attack bonus
     */
    "ship-attack": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Guns firing
         */
        guns?: number;
        /**
         * Crew quality
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Commander bonus
         */
        commander?: number;
      };
      outputs: {
        /**
         * From the guns
         */
        from_guns: number;
        /**
         * Attack bonus
         */
        attack: number;
      };
    };
    /**
     * Volleys until she sinks
     */
    sink: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * The name of a "ship" in the campaign
         */
        target?: string;
        /**
         * Guns firing
         */
        guns?: number;
        /**
         * Their type
         */
        gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        /**
         * Crew quality
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Commander bonus
         */
        commander?: number;
        /**
         * Modifier for a Dying crew
         */
        penalty?: number;
        /**
         * Target's commander bonus
         */
        target_commander?: number;
        /**
         * Target's hull
         */
        target_hull?: "Plain" | "Thick" | "Warship";
        /**
         * Target's base Toughness
         */
        target_base?: number;
        /**
         * Target's hull boxes filled
         */
        marks?: {
          /**
           * Result
           */
          result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        }[];
        /**
         * Toughness that the target has lost to her rigging
         */
        aloft?: number;
        /**
         * The shots come from the target's bow or stern
         */
        raking?: boolean;
        /**
         * Cease fire after this many volleys
         */
        most?: number;
      };
      outputs: {
        /**
         * Volleys fired
         */
        volleys: number;
        /**
         * She sinks
         */
        sunk: boolean;
      };
    };
    /**
     * Fire a volley
     */
    volley: {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * The name of a "ship" in the campaign
         */
        target?: string;
        /**
         * Her guns, by arc
         */
        batteries?: {
          /**
           * Arc
           */
          arc?: "Port" | "Starboard" | "Fore" | "Aft";
          /**
           * Gun
           */
          gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
          /**
           * Guns
           */
          guns?: number;
          /**
           * Wait
           */
          wait?: number;
        }[];
        /**
         * Fire from
         */
        arc?: "Port" | "Starboard" | "Fore" | "Aft";
        /**
         * Gun
         */
        gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        /**
         * Guns firing
         */
        guns?: number;
        /**
         * Crew quality, after damage
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Commander bonus
         */
        commander?: number;
        /**
         * Modifier for a Dying crew
         */
        penalty?: number;
        /**
         * A hero has just laid the guns
         */
        laid?: boolean;
        /**
         * Other attack modifiers
         */
        modifier?: number;
        /**
         * Target's commander bonus
         */
        target_commander?: number;
        /**
         * Target's hull
         */
        target_hull?: "Plain" | "Thick" | "Warship";
        /**
         * Target's base Toughness
         */
        target_base?: number;
        /**
         * Toughness that the target has lost to damage
         */
        weakened?: number;
        /**
         * The shot comes from the target's bow or stern
         */
        raking?: boolean;
        /**
         * Aimed at the rigging
         */
        at_rigging?: boolean;
      };
      outputs: {
        /**
         * Attack bonus
         */
        attack: number;
        /**
         * Target's Defense
         */
        defense: number;
        /**
         * Target's save bonus
         */
        toughness: number;
        /**
         * Attack die
         */
        roll: number;
        /**
         * Hit
         */
        hit: boolean;
        /**
         * Damage bonus
         */
        damage?: number;
        /**
         * Result
         */
        result: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying" | "Miss";
      };
    };
    /**
     * Damage of a hit
     */
    "volley-damage": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Their type
         */
        gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        /**
         * The attack beat Defense by
         */
        margin?: number;
      };
      outputs: {
        /**
         * Damage bonus
         */
        damage: number;
      };
    };
    /**
     * Toughness save
     */
    "toughness-save": {
      inputs: {
        /**
         * The name of a "ship" in the campaign
         */
        ship?: string;
        /**
         * Damage bonus
         */
        damage?: number;
        /**
         * Toughness, with any penalties
         */
        toughness?: number;
        /**
         * The blow falls on her
         */
        part?: "Hull" | "Rigging";
      };
      outputs: {
        /**
         * Difficulty
         */
        dc: number;
        /**
         * Save die
         */
        roll: number;
        /**
         * Missed by
         */
        missed_by: number;
        /**
         * Result
         */
        result: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
      };
    };
  };
  tables: {
    /**
     * Grades
     */
    grades: {
      /**
       * @minItems 1
       */
      keys: ["Rabble" | "Poor" | "Average" | "Superior" | "Expert"];
      row: {
        quality: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        modifier: number;
        rank: number;
      };
    };
    /**
     * Crew damage
     */
    crew_damage: {
      /**
       * @minItems 1
       */
      keys: ["Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead"];
      row: {
        result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        casualties: `${number}%`;
        ranks_lost: number | null;
        actions: number | null;
      };
    };
    /**
     * Area reduction
     */
    area_reduction: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        crew: "1–20" | "21+";
        reduction: number;
      };
    };
    /**
     * Boxes
     */
    boxes: {
      /**
       * @minItems 1
       */
      keys: ["Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead"];
      row: {
        result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        boxes: number;
      };
    };
    /**
     * Hull damage
     */
    hull_damage: {
      /**
       * @minItems 1
       */
      keys: ["Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead"];
      row: {
        result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        toughness: number | null;
        maneuver: number | null;
        guns_lost: `${number}%`;
      };
    };
    /**
     * Hull trouble
     */
    hull_trouble: {
      /**
       * @minItems 1
       */
      keys: ["Disabled" | "Dying" | "Hurt" | "Wounded" | "Dead"];
      row: {
        result: "Disabled" | "Dying" | "Hurt, Wounded, Dead";
        leak: "Minor" | "Major" | null;
        will: number | null;
      };
    };
    /**
     * Rigging damage
     */
    rigging_damage: {
      /**
       * @minItems 1
       */
      keys: ["Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead"];
      row: {
        result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        toughness: number | null;
        maneuver: number | null;
      };
    };
    /**
     * Rigging trouble
     */
    rigging_trouble: {
      /**
       * @minItems 1
       */
      keys: ["Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead"];
      row: {
        result: "Hurt, Wounded" | "Disabled" | "Dying" | "Dead";
        casualties: `${number}%`;
        will: number | null;
      };
    };
    /**
     * Gun types
     */
    gun_types: {
      /**
       * @minItems 1
       */
      keys: ["Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon"];
      row: {
        gun: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        damage: number;
        adds_margin: boolean;
        crew: number;
      };
    };
    /**
     * Gun ranges
     */
    gun_ranges: {
      /**
       * @minItems 1
       */
      keys: ["Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon"];
      row: {
        gun: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        increment: number;
        deals: "Slashing" | "Piercing";
      };
    };
    /**
     * Reloading
     */
    reloading: {
      /**
       * @minItems 1
       */
      keys: ["Rabble" | "Poor" | "Average" | "Superior" | "Expert"];
      row: {
        quality: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        rounds: number;
      };
    };
    /**
     * Gun limits
     */
    gun_limits: {
      /**
       * @minItems 1
       */
      keys: ["Big ship" | "Ship of the line" | "Largest warship"];
      row: {
        ship: "Big ship" | "Ship of the line" | "Largest warship";
        guns: number;
      };
    };
    /**
     * Leaks
     */
    leaks: {
      /**
       * @minItems 1
       */
      keys: ["Minor" | "Major"];
      row: {
        leak: "Minor" | "Major";
        save: number;
      };
    };
    /**
     * Carpentry
     */
    carpentry: {
      /**
       * @minItems 1
       */
      keys: ["Minor" | "Major"];
      row: {
        leak: "Minor" | "Major";
        aid: number;
        stop: number;
        minutes: number;
      };
    };
    /**
     * Collision sizes
     */
    collision_sizes: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Below Tiny"
          | "Tiny"
          | "Small"
          | "Medium"
          | "Large"
          | "Huge"
          | "Gargantuan"
          | "Colossal"
          | "Awesome"
        )
      ];
      row: {
        smaller_ship:
          | "Below Tiny"
          | "Tiny"
          | "Small"
          | "Medium"
          | "Large"
          | "Huge"
          | "Gargantuan"
          | "Colossal"
          | "Awesome";
        damage: number;
      };
    };
    /**
     * Collision angles
     */
    collision_angles: {
      /**
       * @minItems 1
       */
      keys: ["Prow into side" | "Head on" | "Other"];
      row: {
        angle: "Prow into side" | "Head on" | "Other";
        target: number;
        rammer: number;
      };
    };
    /**
     * Wind
     */
    wind: {
      /**
       * @minItems 1
       */
      keys: [
        "Dead ahead" | "Off the bow" | "Off the beam" | "Off the stern" | "Dead astern"
      ];
      row: {
        wind: "Dead ahead" | "Off the bow" | "Off the beam" | "Off the stern" | "Dead astern";
        speed_lost: `${number}%`;
      };
    };
    /**
     * Hulls
     */
    hulls: {
      /**
       * @minItems 1
       */
      keys: ["Plain" | "Thick" | "Warship"];
      row: {
        hull: "Plain" | "Thick" | "Warship";
        bonus: number;
      };
    };
    /**
     * Arcs
     */
    arcs: {
      /**
       * @minItems 1
       */
      keys: ["Port" | "Starboard" | "Fore" | "Aft"];
      row: {
        arc: "Port" | "Starboard" | "Fore" | "Aft";
        fires: "To her left" | "To her right" | "Over the bow" | "Over the stern";
      };
    };
    /**
     * Save results
     */
    save_results: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        missed_by: "0" | "1–4" | "5–9" | "10–14" | "15+";
        result: "Unharmed" | "Hurt" | "Wounded" | "Disabled" | "Dying";
      };
    };
  };
  sheets: {
    /**
     * Ship
     */
    ship: {
      fields: {
        /**
         * Size
         */
        size?:
          | "Below Tiny"
          | "Tiny"
          | "Small"
          | "Medium"
          | "Large"
          | "Huge"
          | "Gargantuan"
          | "Colossal"
          | "Awesome";
        /**
         * Class
         */
        class?: "Big ship" | "Ship of the line" | "Largest warship";
        /**
         * She carries cargo for profit
         */
        merchant?: boolean;
        /**
         * Kind of hull
         */
        hull?: "Plain" | "Thick" | "Warship";
        /**
         * Base Toughness
         */
        base?: number;
        /**
         * Speed when sound
         */
        full_speed?: number;
        /**
         * Maneuver when sound
         */
        full_maneuver?: number;
        /**
         * Commander bonus
         */
        commander?: number;
        /**
         * Guns
         */
        batteries?: {
          /**
           * Arc
           */
          arc?: "Port" | "Starboard" | "Fore" | "Aft";
          /**
           * Gun
           */
          gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
          /**
           * Mounted
           */
          mounted?: number;
          /**
           * Lost
           */
          lost?: number;
          /**
           * Wait
           */
          wait?: number;
        }[];
        /**
         * The guns load at the muzzle
         */
        muzzle_loaders?: boolean;
        /**
         * The crew has Expert Gunner
         */
        expert_gunner?: boolean;
        /**
         * Full crew
         */
        complement?: number;
        /**
         * Crew left
         */
        crew?: number;
        /**
         * Hands kept to sail her
         */
        sailors?: number;
        /**
         * Quality when fresh
         */
        quality?: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
        /**
         * Crew's worst result
         */
        worst?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        /**
         * Will save
         */
        will?: number;
        /**
         * Attack without a commander
         */
        own_attack?: number;
        /**
         * Defense without a commander
         */
        own_defense?: number;
        /**
         * Hull boxes filled
         */
        hull_marks?: {
          /**
           * Result
           */
          result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        }[];
        /**
         * Rigging boxes filled
         */
        rigging_marks?: {
          /**
           * Result
           */
          result?: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
        }[];
        /**
         * Leaks
         */
        leaks?: ("Minor" | "Major")[];
        /**
         * The crew has given up
         */
        struck?: boolean;
        /**
         * Last hit by
         */
        last_gun?: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
        /**
         * Rounds left of a speech
         */
        lift?: number;
        /**
         * Good speeches in a row
         */
        streak?: number;
        /**
         * The speech speeds the reloading
         */
        faster?: boolean;
        /**
         * A hero has just laid the guns
         */
        laid?: boolean;
        /**
         * Failed tries to tack
         */
        failed_tacks?: number;
      };
      filled: {
        [k: string]: {
          /**
           * Size
           */
          size:
            | "Below Tiny"
            | "Tiny"
            | "Small"
            | "Medium"
            | "Large"
            | "Huge"
            | "Gargantuan"
            | "Colossal"
            | "Awesome";
          /**
           * Class
           */
          class: "Big ship" | "Ship of the line" | "Largest warship";
          /**
           * She carries cargo for profit
           */
          merchant: boolean;
          /**
           * Kind of hull
           */
          hull: "Plain" | "Thick" | "Warship";
          /**
           * Base Toughness
           */
          base: number;
          /**
           * Speed when sound
           */
          full_speed: number;
          /**
           * Maneuver when sound
           */
          full_maneuver: number;
          /**
           * Commander bonus
           */
          commander: number;
          /**
           * Guns
           */
          batteries: {
            arc: "Port" | "Starboard" | "Fore" | "Aft";
            gun: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
            mounted: number;
            lost: number;
            wait: number;
          }[];
          /**
           * The guns load at the muzzle
           */
          muzzle_loaders: boolean;
          /**
           * The crew has Expert Gunner
           */
          expert_gunner: boolean;
          /**
           * Full crew
           */
          complement: number;
          /**
           * Crew left
           */
          crew: number;
          /**
           * Hands kept to sail her
           */
          sailors: number;
          /**
           * Quality when fresh
           */
          quality: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
          /**
           * Crew's worst result
           */
          worst: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
          /**
           * Will save
           */
          will: number;
          /**
           * Attack without a commander
           */
          own_attack: number;
          /**
           * Defense without a commander
           */
          own_defense: number;
          /**
           * Hull boxes filled
           */
          hull_marks: {
            result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
          }[];
          /**
           * Rigging boxes filled
           */
          rigging_marks: {
            result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
          }[];
          /**
           * Leaks
           */
          leaks: ("Minor" | "Major")[];
          /**
           * The crew has given up
           */
          struck: boolean;
          /**
           * Last hit by
           */
          last_gun: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
          /**
           * Rounds left of a speech
           */
          lift: number;
          /**
           * Good speeches in a row
           */
          streak: number;
          /**
           * The speech speeds the reloading
           */
          faster: boolean;
          /**
           * A hero has just laid the guns
           */
          laid: boolean;
          /**
           * Failed tries to tack
           */
          failed_tacks: number;
          /**
           * Hull
           */
          hull_state: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead" | "Sound";
          /**
           * Rigging
           */
          rigging_state: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead" | "Sound";
          /**
           * She cannot move
           */
          adrift: boolean;
          /**
           * She is leaking
           */
          leaking: boolean;
          /**
           * Leak to save against
           */
          worst_leak: "Minor" | "Major";
          /**
           * Status
           */
          status: "Sunk" | "No crew" | "Given up" | "Leaking" | "Adrift" | "Afloat";
          /**
           * Defense
           */
          defense: number;
          /**
           * Toughness when sound
           */
          full_toughness: number;
          /**
           * Toughness lost to the rigging
           */
          weakened_aloft: number;
          /**
           * Toughness lost in all
           */
          weakened: number;
          /**
           * Toughness
           */
          toughness: number;
          /**
           * Maneuver
           */
          maneuver: number;
          /**
           * Speed
           */
          speed: number;
          /**
           * Quality after damage
           */
          shaken: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
          /**
           * Crew quality
           */
          serves_as: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
          /**
           * Quality for reloading
           */
          loads_as: "Rabble" | "Poor" | "Average" | "Superior" | "Expert";
          /**
           * Modifier on the crew's actions
           */
          penalty: number;
          /**
           * The crew can work the guns
           */
          can_fire: boolean;
          /**
           * Rounds to reload
           */
          reload_rounds: number;
          /**
           * Guns that can fire
           */
          volleys: {
            arc: "Port" | "Starboard" | "Fore" | "Aft";
            gun: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
            guns: number;
            wait: number;
          }[];
          /**
           * Guns in her biggest volley
           */
          broadside: number;
          /**
           * Their type
           */
          main_gun: "Swivel Gun" | "Small Cannon" | "Medium Cannon" | "Large Cannon";
          /**
           * Attacks
           */
          attacks: {
            arc: "Port" | "Starboard" | "Fore" | "Aft";
            damage: number;
            attack: number;
          }[];
        };
      };
    };
    /**
     * Loose track
     */
    loose_track: {
      fields: {
        /**
         * Hurt
         */
        hurt?: number;
        /**
         * Wounded
         */
        wounded?: number;
        /**
         * Disabled
         */
        disabled?: number;
        /**
         * Dying
         */
        dying?: number;
        /**
         * Dead
         */
        dead?: number;
      };
      filled: {
        [k: string]: {
          /**
           * Hurt
           */
          hurt: number;
          /**
           * Wounded
           */
          wounded: number;
          /**
           * Disabled
           */
          disabled: number;
          /**
           * Dying
           */
          dying: number;
          /**
           * Dead
           */
          dead: number;
          /**
           * Boxes filled
           */
          marks: {
            result: "Hurt" | "Wounded" | "Disabled" | "Dying" | "Dead";
          }[];
        };
      };
    };
  };
}

declare const ruleset: import('sealawyer/runtime').TypedRuleset<Signatures>;
export default ruleset;
