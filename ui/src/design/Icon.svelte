<!-- A decorative icon. Lucide's own components take several times as long to mount. -->
<script lang="ts">
  import type { LucideIconData } from '@lucide/icons';

  let { icon }: { icon: LucideIconData } = $props();

  function draw(svg: SVGSVGElement): void {
    const shapes = icon.node.map(([tag, attributes]) => {
      const shape = document.createElementNS(svg.namespaceURI, tag);
      for (const [name, value] of Object.entries(attributes)) {
        if (name !== 'key') shape.setAttribute(name, String(value));
      }
      return shape;
    });
    svg.replaceChildren(...shapes);
  }
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" {@attach draw}></svg>

<style>
  svg {
    flex: none;
    width: var(--icon);
    height: var(--icon);
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
