<script lang="ts">
  import { loadCourse } from './course';
  import LessonScreen from './LessonScreen.svelte';
</script>

{#await loadCourse() then course}
  {#if course[0]}<LessonScreen {course} lesson={course[0]} />{/if}
{/await}
