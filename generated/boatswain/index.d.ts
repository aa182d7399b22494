// Generated from the rules by sealawyer compile. Do not edit.

/**
 * The Boatswain
 */
export interface Signatures {
  rules: {
    /**
     * Hold the crew together
     */
    "morale-in-battle": {
      inputs: {
        /**
         * Rounds of fighting
         */
        rounds?: number;
        /**
         * Working crew at the start
         */
        crew?: number;
        /**
         * Hands already lost in this fight
         */
        lost?: number;
        /**
         * The crew starts
         */
        opening?: "Brave" | "Ready" | "Frightened" | "Surrendered";
        /**
         * Crew lost each round
         */
        losses?: number;
        /**
         * Enemy crew at the start
         */
        enemy_crew?: number;
        /**
         * Enemy crew lost each round
         */
        enemy_losses?: number;
        /**
         * Your guns
         */
        guns?: number;
        /**
         * Enemy guns
         */
        enemy_guns?: number;
        /**
         * Round in which the captain falls
         */
        captain_falls?: number;
        /**
         * The ship has a boatswain
         */
        boatswain?: boolean;
        /**
         * Charisma skill bonus
         */
        bonus?: number;
        /**
         * Dice to wager when Ready
         */
        ready_wager?: number;
        /**
         * Dice to wager when Frightened
         */
        frightened_wager?: number;
        /**
         * Allow a last check before surrender (variant)
         */
        last_check?: boolean;
        /**
         * DC of the last check
         */
        last_dc?: number;
        /**
         * Dice to bank for it each turn (variant)
         */
        bank?: number;
        /**
         * Uses of Bardic Inspiration (variant)
         */
        inspiration?: number;
      };
      outputs: {
        /**
         * A last check is allowed
         */
        may_check: boolean;
        /**
         * The fight is over by round
         */
        last_round: number;
        /**
         * The crew surrenders
         */
        surrenders: boolean;
        /**
         * The crew ends the fight
         */
        final_morale: "Brave" | "Ready" | "Frightened" | "Surrendered";
        /**
         * Rounds fought
         */
        length: number;
      };
    };
    /**
     * Roll for the crew
     */
    "crew-roll": {
      inputs: {
        /**
         * Bonus on the roll
         */
        modifier?: number;
        /**
         * DC or AC
         */
        target?: number;
        /**
         * It is an attack
         */
        attack?: boolean;
        /**
         * The crew is
         */
        morale?: "Brave" | "Ready" | "Frightened";
        /**
         * An NPC is rolling
         */
        npc?: boolean;
        /**
         * Dice from the boatswain
         */
        dice?: number;
        /**
         * Bardic Inspiration was spent (variant)
         */
        inspired?: boolean;
      };
      outputs: {
        /**
         * The d20
         */
        die: number;
        /**
         * The boatswain's dice
         */
        aid: number;
        /**
         * Total
         */
        total: number;
        /**
         * Success
         */
        success: boolean;
      };
    };
    /**
     * Count hands and guns
     */
    outmatched: {
      inputs: {
        /**
         * Working crew
         */
        crew?: number;
        /**
         * Enemy crew
         */
        enemy_crew?: number;
        /**
         * Your guns
         */
        guns?: number;
        /**
         * Enemy guns
         */
        enemy_guns?: number;
      };
      outputs: {
        /**
         * Outmanned
         */
        outmanned: boolean;
        /**
         * Outgunned
         */
        outgunned: boolean;
        /**
         * Morale drops
         */
        drops: boolean;
      };
    };
    /**
     * Drop morale
     */
    "morale-drop": {
      inputs: {
        /**
         * The crew is
         */
        morale?: "Brave" | "Ready" | "Frightened" | "Surrendered";
        /**
         * Allow a last check before surrender (variant)
         */
        last_check?: boolean;
        /**
         * Charisma skill bonus
         */
        bonus?: number;
        /**
         * DC of the last check
         */
        last_dc?: number;
        /**
         * Banked dice (variant)
         */
        banked?: number;
        /**
         * Drops still to take
         */
        shocks?: number;
        /**
         * The rally is still to come
         */
        to_rally?: boolean;
      };
      outputs: {
        /**
         * A last check is made
         */
        checked: boolean;
        /**
         * The crew holds
         */
        held: boolean;
        /**
         * The crew is now
         */
        new_morale: "Brave" | "Ready" | "Frightened" | "Surrendered";
        /**
         * Dice still banked
         */
        still_banked: number;
      };
    };
    /**
     * Rally the crew
     */
    rally: {
      inputs: {
        /**
         * Working crew
         */
        crew?: number;
        /**
         * Charisma skill bonus
         */
        bonus?: number;
        /**
         * The crew is
         */
        morale?: "ready" | "frightened";
        /**
         * Dice wagered
         */
        wager?: number;
        /**
         * Spend Bardic Inspiration (variant)
         */
        inspired?: boolean;
      };
      outputs: {
        /**
         * Dice in the pool
         */
        pool: number;
        /**
         * Sides on each die
         */
        sides: number;
        /**
         * DC
         */
        dc: number;
        /**
         * Your check
         */
        total: number;
        /**
         * The crew rallies
         */
        success: boolean;
        /**
         * Dice left for allies
         */
        left: number;
        /**
         * The crew is now
         */
        new_morale: "Brave" | "Ready" | "Frightened" | "Surrendered";
      };
    };
    /**
     * Roll the dice you were given
     */
    "given-dice": {
      inputs: {
        /**
         * Dice that the boatswain holds
         */
        held?: number;
        /**
         * Dice given
         */
        dice?: number;
        /**
         * The crew is
         */
        morale?: "ready" | "brave";
        /**
         * Bardic Inspiration was spent (variant)
         */
        inspired?: boolean;
      };
      outputs: {
        /**
         * Sides on each die
         */
        sides: number;
        /**
         * Added to the roll
         */
        total: number;
      };
    };
    /**
     * A new fight
     */
    "new-fight": {
      inputs: {
        /**
         * Ships that you are fighting
         */
        enemies?: {
          /**
           * Name
           */
          name?: string;
          /**
           * Crew
           */
          crew?: number;
          /**
           * Guns
           */
          guns?: number;
        }[];
      };
      outputs: {
        /**
         * Enemy crew
         */
        enemy_crew: number;
        /**
         * Enemy guns
         */
        enemy_guns: number;
      };
    };
    /**
     * Take losses
     */
    "take-losses": {
      inputs: {
        /**
         * Working crew
         */
        crew?: number;
        /**
         * Your hands lost
         */
        losses?: number;
        /**
         * Your guns lost
         */
        guns_lost?: number;
        /**
         * Enemy hands lost
         */
        enemy_losses?: number;
        /**
         * Enemy guns lost
         */
        enemy_guns_lost?: number;
        /**
         * Your captain falls to 0 hit points
         */
        captain_falls?: boolean;
        /**
         * The captain had fallen before
         */
        captain_fell?: boolean;
        /**
         * Hands lost so far
         */
        lost?: number;
        /**
         * Heavy losses have struck
         */
        thinned?: boolean;
      };
      outputs: {
        /**
         * Working crew left
         */
        left: number;
        /**
         * The losses have now become heavy
         */
        heavy: boolean;
        /**
         * Drops in morale
         */
        shocks: number;
      };
    };
    /**
     * Between fights
     */
    "make-good": {
      inputs: {
        /**
         * Working crew
         */
        crew?: number;
        /**
         * Hands healed or signed on
         */
        joined?: number;
        /**
         * Guns mounted
         */
        mounted?: number;
      };
      outputs: {
        /**
         * Working crew now
         */
        working: number;
      };
    };
    /**
     * Stave off surrender
     */
    "last-check": {
      inputs: {
        /**
         * Charisma skill bonus
         */
        bonus?: number;
        /**
         * DC of the last check
         */
        last_dc?: number;
        /**
         * Banked dice
         */
        banked?: number;
      };
      outputs: {
        /**
         * Your check
         */
        total: number;
        /**
         * The crew fights on
         */
        held: boolean;
      };
    };
    /**
     * Bank dice
     */
    "bank-dice": {
      inputs: {
        /**
         * Dice to hand out
         */
        held?: number;
        /**
         * Dice to bank
         */
        dice?: number;
      };
      outputs: {
        /**
         * Dice left to hand out
         */
        left: number;
      };
    };
  };
  tables: {
    /**
     * Moods
     */
    moods: {
      /**
       * @minItems 1
       */
      keys: ["Brave" | "Ready" | "Frightened"];
      row: {
        morale: "Brave" | "Ready" | "Frightened";
        effect:
          | "The boatswain's dice have advantage"
          | "The boatswain's dice can be handed out"
          | "NPC crew have disadvantage on every d20 roll";
        dc: number | null;
      };
    };
    /**
     * Changes
     */
    changes: {
      /**
       * @minItems 1
       */
      keys: ["Brave" | "Ready" | "Frightened" | "Surrendered"];
      row: {
        morale: "Brave" | "Ready" | "Frightened" | "Surrendered";
        rallied: "Brave" | "Ready" | null;
        dropped: "Ready" | "Frightened" | "Surrendered";
        next_turn: "Ready" | "Frightened" | "Surrendered";
      };
    };
  };
  sheets: {
    /**
     * This fight
     */
    battle: {
      fields: {
        /**
         * Turn
         */
        turn?: number;
        /**
         * Morale
         */
        morale?: "Brave" | "Ready" | "Frightened" | "Surrendered";
        /**
         * Drops still to take
         */
        shocks?: number;
        /**
         * Rally rolled this turn
         */
        rallied?: boolean;
        /**
         * Dice to hand out
         */
        dice?: number;
        /**
         * Banked dice (variant)
         */
        banked?: number;
        /**
         * Bardic Inspiration was spent (variant)
         */
        inspired?: boolean;
        /**
         * Enemy crew
         */
        enemy_crew?: number;
        /**
         * Enemy guns
         */
        enemy_guns?: number;
        /**
         * Hands lost so far
         */
        lost?: number;
        /**
         * The captain has fallen
         */
        captain_fell?: boolean;
        /**
         * Heavy losses have struck
         */
        thinned?: boolean;
        /**
         * Working crew
         */
        crew?: number;
      };
      filled: {
        /**
         * Turn
         */
        turn: number;
        /**
         * Morale
         */
        morale: "Brave" | "Ready" | "Frightened" | "Surrendered";
        /**
         * Drops still to take
         */
        shocks: number;
        /**
         * Rally rolled this turn
         */
        rallied: boolean;
        /**
         * Dice to hand out
         */
        dice: number;
        /**
         * Banked dice (variant)
         */
        banked: number;
        /**
         * Bardic Inspiration was spent (variant)
         */
        inspired: boolean;
        /**
         * Enemy crew
         */
        enemy_crew: number;
        /**
         * Enemy guns
         */
        enemy_guns: number;
        /**
         * Hands lost so far
         */
        lost: number;
        /**
         * The captain has fallen
         */
        captain_fell: boolean;
        /**
         * Heavy losses have struck
         */
        thinned: boolean;
        /**
         * Working crew
         */
        crew: number;
        /**
         * Crew who began the fight
         */
        mustered: number;
        /**
         * The rally is still to come
         */
        to_rally: boolean;
        /**
         * For the crew's own rolls
         */
        mood: "Brave" | "Ready" | "Frightened" | "Surrendered";
        /**
         * For the rally
         */
        rally_mood: "frightened" | "ready";
        /**
         * For the dice handed out
         */
        dice_mood: "brave" | "ready";
      };
    };
    /**
     * Ship
     */
    ship: {
      fields: {
        /**
         * Working crew
         */
        crew?: number;
        /**
         * Your guns
         */
        guns?: number;
        /**
         * Charisma skill bonus
         */
        bonus?: number;
        /**
         * Uses of Bardic Inspiration (variant)
         */
        inspiration?: number;
        /**
         * Allow a last check before surrender (variant)
         */
        last_check?: boolean;
        /**
         * DC of the last check
         */
        last_dc?: number;
      };
      filled: {
        /**
         * Working crew
         */
        crew: number;
        /**
         * Your guns
         */
        guns: number;
        /**
         * Charisma skill bonus
         */
        bonus: number;
        /**
         * Uses of Bardic Inspiration (variant)
         */
        inspiration: number;
        /**
         * Allow a last check before surrender (variant)
         */
        last_check: boolean;
        /**
         * DC of the last check
         */
        last_dc: number;
        /**
         * Dice in the pool
         */
        pool: number;
      };
    };
  };
}

declare const ruleset: import('sealawyer/runtime').TypedRuleset<Signatures>;
export default ruleset;
