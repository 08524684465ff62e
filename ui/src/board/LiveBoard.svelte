<!-- A screen's main board: it follows the settings, sounds, speaks, and takes the page's keys. -->
<script lang="ts">
  import { app } from '../backend/app.svelte';
  import type { ConfirmMoves } from '../backend/bindings';
  import { isMotionReduced } from '../design/appearance.svelte';
  import { announce } from '../feedback/announcements.svelte';
  import { cue } from '../feedback/cue';
  import { bindKeys, isUnclaimed } from '../navigation/keys.svelte';
  import Board from './Board.svelte';
  import type { BoardProperties } from './properties';
  import { positionText } from './speech';

  let given: BoardProperties & { confirmMoves?: ConfirmMoves } = $props();

  bindKeys({ p: () => given.cover || announce(positionText(given.board)) });
</script>

<Board
  {...given}
  previews={app.preferences.previews}
  coordinates={app.preferences.coordinates}
  confirmMoves={given.confirmMoves ?? app.preferences.confirmMoves}
  animated={!isMotionReduced()}
  takesKey={isUnclaimed}
  onsay={announce}
  oncue={cue}
/>
