<script setup lang="ts">
import { defineWidgets } from 'storylens-client/vue';

defineWidgets({ host: 'https://stories.example.com' });
</script>

<template>
  <storylens-player
    story="id"
    class="hero"
    autoplay
    @storylens-progress="(event) => event.detail.percent.toFixed()"
  />
  <storylens-prize-card promotion="id" @storylens-won="(event) => event.detail.prizeName.trim()" />
  <storylens-story-row playlist="id" @storylens-watch="(event) => event.detail.storyId.trim()" />
  <storylens-chat-drawer recipient="id" :labels="{ Chat: 'Fragen' }" />

  <!-- @vue-expect-error There is no such step. -->
  <storylens-wizard step="finish" />
  <!-- @vue-expect-error No event tells who entered. -->
  <storylens-prize-card @storylens-entered="(event) => event.detail.email" />
  <!-- @vue-expect-error A card has no slides. -->
  <storylens-prize-card @storylens-slide="() => undefined" />
</template>
