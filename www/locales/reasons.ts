// The sentences that explain a move and a solution's length.
import type { LengthParts, Reason } from "../game/reasons.js";
import { boardStrings } from "./board.js";
import { counted, type Language, translated } from "./language.js";

const reasonStrings = translated(
  {
    home: "It sends a misplaced knight home.",
    takesBack: "It takes back the last move.",
    takesBackHome: "It takes back the last move and sends a knight home.",
    steers: "It moves the empty square",
    leaves: "It leaves a goal square",
    soThat: (action: string, knight: string, later: number) =>
      `${action} so ${knight} can go home ${counted(later, "move")} later.`,

    misplaced: (count: number) => `${counted(count, "misplaced knight")}: ${counted(count, "move")} to go home.`,
    steering: (count: number) => `${count} more only to steer the empty square. `,
    leaving: (count: number) => `${count} more to leave goal squares and return.`,
  },
  {
    home: "它让一个错位的骑士归位。",
    takesBack: "它退回上一步。",
    takesBackHome: "它退回上一步，并让一个骑士归位。",
    steers: "它调动空位",
    leaves: "它先离开目标格",
    soThat: (action, knight, later) => `${action}，好让${knight} 在 ${later} 步之后归位。`,

    misplaced: (count) => `${count} 个骑士错位，归位用 ${count} 步。`,
    steering: (count) => `另有 ${count} 步只是调动空位。`,
    leaving: (count) => `另有 ${count} 步用于离开目标格再返回。`,
  },
);

export function describeReason({ effect, takesBack, next }: Reason, language: Language): string {
  const text = reasonStrings[language];
  if (effect === "home") return takesBack ? text.takesBackHome : text.home;
  if (takesBack) return text.takesBack;
  // No knight is misplaced if a link's solution starts at the goal.
  if (!next) return "";
  return text.soThat(text[effect], `${boardStrings[language].colors[next.knight]} ${next.square}`, next.movesLater);
}

/** Two lines: the moves that the misplaced knights need, then any others. */
export function describeLength({ misplaced, steering, leaving }: LengthParts, language: Language): string {
  const text = reasonStrings[language];
  return `${text.misplaced(misplaced)}\n${steering ? text.steering(steering) : ""}${leaving ? text.leaving(leaving) : ""}`;
}
